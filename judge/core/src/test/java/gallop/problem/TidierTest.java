package gallop.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TidierTest {
  @TempDir Path temp;

  private String tidy(byte[] bytes) throws IOException {
    Path file = Files.write(temp.resolve("case"), bytes);
    List<String> notes = new ArrayList<>();
    byte[] tidy =
        Tidier.tidy(Content.of(file), Content.EMPTY, () -> temp.resolve("copy"), notes::add)
            .bytes();
    assertEquals(notes.isEmpty(), Arrays.equals(bytes, tidy));
    assertArrayEquals(
        tidy, Tidier.tidy(Content.of(bytes), Content.EMPTY, () -> file, note -> {}).bytes());
    assertArrayEquals(bytes, Files.readAllBytes(file));
    return new String(tidy, ISO_8859_1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void everyUnicodeFormComesOutTheSame(String charset) throws IOException {
    assertEquals(
        "1 2 3\n\n4\n5\n", tidy("\uFEFF1\u00A02\u30003\r\n\r\n4\u200B\r5\u001A".getBytes(charset)));
  }

  @Test
  void anotherEncodingIsNamedAndKeepsItsBytes() throws IOException {
    for (byte[] bytes :
        List.of(
            "1 2\r\n".getBytes(UTF_16LE),
            "1\u00A02\n".getBytes(ISO_8859_1),
            "\u9A6C\n".getBytes("GBK"))) {
      Content file = Content.of(Files.write(temp.resolve("1.in"), bytes));
      List<String> notes = new ArrayList<>();
      assertArrayEquals(bytes, Tidier.tidy(file, Content.EMPTY, () -> null, notes::add).bytes());
      assertTrue(notes.get(0).matches("1\\.in is in another encoding.*; save it as UTF-8"));
    }
  }

  @Test
  void settingsMayHaveCommentsInAnotherEncoding() throws IOException {
    Path file = Files.write(temp.resolve("settings"), "# \u9A6C\r\na = 1".getBytes("GBK"));
    assertTrue(Tidier.read(file).endsWith("\na = 1\n"));
    Files.write(file, "a = 1".getBytes(UTF_16LE));
    assertThrows(SetupException.class, () -> Tidier.read(file));
  }

  @Test
  void aLineEndSplitBetweenTwoChunksIsOneLineEnd() throws IOException {
    assertEquals(
        "ab\n".repeat(20_000) + "\n",
        tidy(("ab\r\n".repeat(10_000) + "ab\n" + "ab\r\n".repeat(9999) + "\n").getBytes(UTF_8)));
    assertEquals("", tidy(new byte[0]));
  }
}
