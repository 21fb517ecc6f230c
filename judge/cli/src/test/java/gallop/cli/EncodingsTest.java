package gallop.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sources as editors on Windows save them. */
class EncodingsTest {
  @TempDir Path temp;

  private static byte[] saved(String name, String body, String charset) throws IOException {
    String bom = charset.equals("GBK") ? "" : "\uFEFF";
    return (bom + Folder.program(name, body + " // \u9A6C\u8D70\u65E5")).getBytes(charset);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "GBK"})
  void theyAreJudgedAndHandedOverAsCleanOnes(String charset) throws IOException {
    byte[] own = saved("Main", "new IntQueue();" + Folder.SUM, charset);
    Folder sum =
        Folder.sum(temp)
            .with("Main.java", own)
            .with("tests/Reference.java", saved("Reference", Folder.SUM, charset))
            .without("tests/sample-1.ans");
    sum.call("check", "--output", sum.file("out")).exits(0);
    assertTrue(Files.readString(sum.file("out"), US_ASCII).contains("public class Main"));
    assertArrayEquals(own, Files.readAllBytes(sum.file("Main.java")));

    sum.call("bundle").exits(0);
    String bundled = new String(Files.readAllBytes(sum.file("Main.java")), charset);
    assertTrue(
        bundled.replaceAll("import java\\.[\\w.]+;\n", "").startsWith(new String(own, charset)));
    sum.test("AC").omits("cannot be pasted");
    sum.settings("judge = hustoj").call("check").exits(1).says("would fix the encoding");
  }

  /** The second word's bytes in GBK happen to be valid UTF-8, for other letters. */
  @ParameterizedTest
  @ValueSource(strings = {"\u9A6C", "\u8C22\u8C22"})
  void aStringThatCannotBeReadIsRefused(String word) throws IOException {
    String body = "String s = \"" + word + "\";" + Folder.SUM;
    Folder sum = Folder.sum(temp).with("Main.java", saved("Main", body, "GBK"));
    sum.test("CE").says("Main.java:5", "GBK");
    sum.call("check", "--output", sum.file("out")).exits(1).says("Main.java:5", "GBK");
    sum.call("bundle").refuses("Main.java:5", "GBK");
  }

  @Test
  void utf16WithNoBomIsNamed() throws IOException {
    Folder sum = Folder.sum(temp);
    sum.with("Main.java", sum.read("Main.java").getBytes(UTF_16LE)).test("CE").says("UTF-16");
  }
}
