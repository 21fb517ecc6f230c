package gallop.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.lang3.ArrayUtils;

/** Copies text as Windows, editors and web pages save it into the form that a judge would hold. */
public final class Tidier {
  private static final int CHUNK = 1 << 14;
  private static final char CTRL_Z = 0x1A;

  private final Set<String> tidied = new LinkedHashSet<>();
  private final Content output;
  private BitSet printed;
  private char lastRead;
  private char lastWritten = '\n';

  private Tidier(Content output) {
    this.output = output;
  }

  /** Reads settings or a spec. Bytes of another encoding do no harm in their comments. */
  static String read(Path file) throws IOException {
    Content bytes = Content.of(Files.readAllBytes(file));
    String text = new String(bytes.bytes(), bytes.charset());
    if (text.contains("\0")) {
      throw new SetupException(file, "is not text, or is UTF-16 with no BOM; save it as UTF-8");
    }
    return new String(tidy(Content.of(text), Content.EMPTY, () -> null, note -> {}).bytes(), UTF_8);
  }

  /**
   * The tidy form of a text. A file is never changed: its tidy copy goes to the spare path.
   *
   * @param output the output to which this text is the answer, or else empty. An unusual space
   *     stays if the output has it too.
   */
  public static Content tidy(
      Content text, Content output, Supplier<Path> spare, Consumer<String> notes)
      throws IOException {
    boolean plain = isPlainAscii(text);
    if (text.size() == 0
        || (plain && text.slice(text.size() - 1, 1)[0] == '\n')
        || text.sameAs(output)) {
      return text;
    } else if (plain && text.file().isEmpty()) {
      // Most generators leave their last line open, thousands of times a second.
      return Content.of(ArrayUtils.add(text.bytes(), (byte) '\n'));
    }
    String name = text.file().map(file -> file.getFileName().toString()).orElse("the input");
    if (!text.isText()) {
      notes.accept(
          name
              + " is in another encoding, such as GBK or UTF-16 with no BOM, so its bytes are"
              + " used as they are; save it as UTF-8");
      return text;
    }
    Charset charset = text.charset();
    Tidier tidier = new Tidier(output);
    if (!charset.equals(UTF_8)) {
      tidier.tidied.add(charset.name().substring(0, "UTF-16".length()));
    }

    ByteArrayOutputStream memory = new ByteArrayOutputStream();
    Path copy = text.file().isPresent() ? spare.get() : null;
    try (Reader in = new InputStreamReader(text.open(), charset);
        Writer out =
            new OutputStreamWriter(copy == null ? memory : Files.newOutputStream(copy), UTF_8)) {
      tidier.copy(in, out);
    }
    if (!tidier.tidied.isEmpty()) {
      notes.accept("tidied a copy of " + name + ": " + String.join(", ", tidier.tidied));
    }
    return copy == null ? Content.of(memory.toByteArray()) : Content.of(copy);
  }

  private static boolean isPlainAscii(Content text) throws IOException {
    try (InputStream in = text.open()) {
      byte[] chunk = new byte[(int) Math.min(CHUNK, text.size() + 1)];
      for (int length = in.read(chunk); length > 0; length = in.read(chunk)) {
        for (int i = 0; i < length; i++) {
          if (chunk[i] < ' ' && chunk[i] != '\n' && chunk[i] != '\t') {
            return false;
          }
        }
      }
      return true;
    }
  }

  private void copy(Reader in, Writer out) throws IOException {
    char[] chunk = new char[CHUNK];
    for (int length = in.read(chunk); length > 0; length = in.read(chunk)) {
      int size = 0;
      for (int i = 0; i < length; i++) {
        int replacement = replacement(chunk[i]);
        lastRead = chunk[i];
        if (replacement >= 0) {
          lastWritten = (char) replacement;
          chunk[size++] = lastWritten;
        }
      }
      out.write(chunk, 0, size);
    }
    if (lastWritten != '\n') {
      tidied.add("no final line break");
      out.write('\n');
    }
  }

  /** Returns what stands for this character, or -1 to drop it. */
  private int replacement(char c) throws IOException {
    if (c == '\r') {
      return replace("CRLF", '\n');
    } else if (c == '\n' && lastRead == '\r') {
      return -1;
    } else if (c == CTRL_Z) {
      return replace("Ctrl-Z", -1);
    } else if (c < 0x80 || isPrinted(c)) {
      return c;
    }
    return switch (c) {
      case 0xFEFF -> replace("BOM", -1);
      case 0x200B, 0x2060 -> replace("zero-width spaces", -1);
      case 0x2028, 0x2029 -> replace("Unicode line breaks", '\n');
      default -> Character.isSpaceChar(c) ? replace("non-breaking or wide spaces", ' ') : c;
    };
  }

  /** The output is read only for a text that has a character outside ASCII, which few do. */
  private boolean isPrinted(char c) throws IOException {
    if (printed == null) {
      printed = new BitSet();
      try (Reader in = new BufferedReader(new InputStreamReader(output.open(), UTF_8))) {
        for (int next = in.read(); next >= 0; next = in.read()) {
          printed.set(next);
        }
      }
    }
    return printed.get(c);
  }

  private int replace(String what, int replacement) {
    tidied.add(what);
    return replacement;
  }
}
