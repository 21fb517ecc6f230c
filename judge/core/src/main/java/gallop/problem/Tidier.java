package gallop.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.lang3.ArrayUtils;

/** Copies text as Windows, editors and web pages save it into the form that a judge would hold. */
public final class Tidier {
  private static final int CHUNK = 1 << 14;
  private static final char CTRL_Z = 0x1A;

  private final Set<String> tidied = new LinkedHashSet<>();
  private final boolean unicode;
  private final Content output;
  private BitSet printed;
  private char lastRead;
  private char lastWritten = '\n';

  private Tidier(boolean unicode, Content output) {
    this.unicode = unicode;
    this.output = output;
  }

  static String read(Path file) throws IOException {
    Content inMemory = Content.of(Files.readAllBytes(file));
    return new String(tidy(inMemory, Content.EMPTY, () -> null, note -> {}).bytes(), UTF_8);
  }

  /**
   * The tidy form of a text. Only a file needs the spare path, for its copy; it is never changed.
   *
   * @param output where the text is an answer, the output that it is for. What that has too is
   *     meant.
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
    Charset charset = charset(text);
    // Latin-1 carries the bytes of an unknown encoding, such as GBK, through unchanged.
    boolean unicode = !charset.equals(ISO_8859_1);
    Tidier tidier =
        new Tidier(unicode || onlyHighByteIsNoBreakSpace(text), unicode ? output : Content.EMPTY);
    if (unicode && !charset.equals(UTF_8)) {
      tidier.tidied.add(charset.name().substring(0, "UTF-16".length()));
    }

    ByteArrayOutputStream memory = new ByteArrayOutputStream();
    Path copy = text.file().isPresent() ? spare.get() : null;
    try (Reader in = new InputStreamReader(text.open(), charset);
        Writer out =
            new OutputStreamWriter(
                copy == null ? memory : Files.newOutputStream(copy),
                unicode ? UTF_8 : ISO_8859_1)) {
      tidier.copy(in, out);
    }
    if (!tidier.tidied.isEmpty()) {
      String name = text.file().map(file -> file.getFileName().toString()).orElse("the input");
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
    } else if (c < 0x80 || !unicode || isPrinted(c)) {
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

  /** The text's Unicode encoding, or Latin-1 if it has none. */
  public static Charset charset(Content text) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(text.open())
            .setByteOrderMarks(
                ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE, ByteOrderMark.UTF_32BE)
            .get()) {
      if (in.hasBOM()) {
        return Charset.forName(in.getBOMCharsetName());
      }
      // With no mark, UTF-16 shows itself by a zero in every other byte.
      byte[] start = in.readNBytes(4);
      if (start.length == 4
          && (start[0] == 0) == (start[2] == 0)
          && (start[1] == 0) == (start[3] == 0)
          && (start[0] == 0) != (start[1] == 0)) {
        return start[0] == 0 ? UTF_16BE : UTF_16LE;
      }
    }
    try (Reader strict = new InputStreamReader(text.open(), UTF_8.newDecoder())) {
      IOUtils.consume(strict);
      return UTF_8;
    } catch (CharacterCodingException e) {
      return ISO_8859_1;
    }
  }

  /** Such a file is ASCII pasted from a web page and saved as Windows-1252. */
  private static boolean onlyHighByteIsNoBreakSpace(Content text) throws IOException {
    try (InputStream in = new BufferedInputStream(text.open())) {
      int next = in.read();
      while (next >= 0 && (next < 0x80 || next == 0xA0)) {
        next = in.read();
      }
      return next < 0;
    }
  }
}
