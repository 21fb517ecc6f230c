package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class HeadAndTailTest {
  @Property(seed = "1", tries = 60)
  void keepsBothEnds(@ForAll @IntRange(max = 40_000) int length) throws IOException {
    String text =
        IntStream.range(0, length)
            .mapToObj(i -> String.valueOf((char) ('a' + i * 7L % 23)))
            .collect(Collectors.joining());
    HeadAndTail clip = new HeadAndTail();
    clip.write(text.getBytes(UTF_8));
    String expected =
        length <= 16_384
            ? text
            : text.substring(0, 8192) + "\n...\n" + text.substring(length - 8192);
    assertEquals(expected, clip.text());
  }
}
