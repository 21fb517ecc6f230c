package gallop.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.SetupException;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** An input and its answer as they come in on stdin. A blank answer counts as no answer. */
public record PastedCase(Content input, Optional<Content> answer) {
  private static final int LARGEST = 16 << 20;
  private static final String AS_FILES = "give the input and the answer as two files";
  private static final int CTRL_Z = 26;
  private static final Pattern SEPARATOR = Pattern.compile("(?m)^---[ \\t]*(\\r?\\n|\\z)");

  /** The user ends each part with the end key, after which a terminal can be read again. */
  public static PastedCase fromTerminal(
      InputStream in, String endKey, int longestLine, Charset charset, Consumer<String> prompt)
      throws IOException {
    prompt.accept("Paste the input, then press " + endKey + " on a line of its own:");
    InputStream keys = new BufferedInputStream(in);
    String input = typed(keys, longestLine, charset, AS_FILES);
    prompt.accept("Now paste its answer, if you have one, and press " + endKey + " again:");
    return of(input, typed(keys, longestLine, charset, AS_FILES));
  }

  /** A pipe ends only once, so a line of three dashes parts the two. */
  public static PastedCase fromPipe(InputStream in) throws IOException {
    String[] parts = SEPARATOR.split(read(in), -1);
    if (parts.length > 2) {
      throw new SetupException("stdin", "has more than one line of ---; " + AS_FILES);
    }
    return of(parts[0], parts.length == 2 ? parts[1] : "");
  }

  /** What is typed up to the end key, as UTF-8 with one char for each byte. */
  static String typed(InputStream in, int longestLine, Charset charset, String remedy)
      throws IOException {
    ByteArrayOutputStream part = new ByteArrayOutputStream();
    int key = in.read();
    for (; key >= 0 && key != CTRL_Z && part.size() <= LARGEST; key = in.read()) {
      part.write(key);
    }
    // Some consoles pass the key on, with the rest of its line, and do not end the stream.
    while (key >= 0 && key != '\n' && part.size() <= LARGEST) {
      key = in.read();
    }
    String text = read(new ByteArrayInputStream(part.toByteArray()));
    if (text.lines().anyMatch(line -> line.length() >= longestLine)) {
      throw new SetupException("stdin", "the terminal has cut a long line short; " + remedy);
    }
    return charset.equals(UTF_8)
        ? text
        : new String(new String(text.getBytes(ISO_8859_1), charset).getBytes(UTF_8), ISO_8859_1);
  }

  /** Latin-1 keeps every byte as it came. */
  private static String read(InputStream in) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    if (IOUtils.copyLarge(in, text, 0, LARGEST + 1L) > LARGEST) {
      throw new SetupException("stdin", "is over 16 MB; " + AS_FILES);
    }
    return text.toString(ISO_8859_1);
  }

  private static PastedCase of(String input, String answer) {
    if (input.isBlank()) {
      throw new SetupException(
          "stdin", "no input was given, so nothing was added; paste one, or give two files");
    }
    return new PastedCase(
        content(input), answer.isBlank() ? Optional.empty() : Optional.of(content(answer)));
  }

  private static Content content(String text) {
    return Content.of((text.endsWith("\n") ? text : text + "\n").getBytes(ISO_8859_1));
  }
}
