import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.spi.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * HotSpot copies a hot method of up to 325 bytes into each caller. Nearly every loop calls these
 * two, and a short run would spend its time on compiling the copies.
 */
class InliningTest {
  @ParameterizedTest
  @CsvSource({"FastReader, 'nextInteger(long, long);'", "FastWriter, 'print(long);'"})
  void theMethodIsTooLongToBeCopied(String type, String method) {
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing);
    String file = "target/classes/" + type + ".class";
    assertEquals(0, ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file));
    int lastOffset =
        listing
            .toString()
            .lines()
            .dropWhile(line -> !line.endsWith(" " + method))
            .takeWhile(line -> !line.isBlank())
            .filter(line -> line.matches(" *\\d+: .*"))
            .mapToInt(line -> Integer.parseInt(line.split(":")[0].strip()))
            .max()
            .orElseThrow();
    assertTrue(lastOffset >= 325, method + " ends at byte " + lastOffset);
  }
}
