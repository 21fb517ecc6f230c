package gallop.problem;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** Copies text as Windows, editors and web pages save it into the form that a judge would hold. */
public final class Tidier {
  private static final int CHUNK = 1 << 14;
  private static final char CTRL_Z = 0x1A;

  private final Set<String> tidied = new LinkedHashSet<>();
  private final boolean unicode;
  private char lastRead;
  private char lastWritten = '\n';

  private Tidier(boolean unicode) {
    this.unicode = unicode;
  }

  /** A quick test that spares nearly every file the copy: plain ASCII lines, the last one ended. */
  public static boolean isClean(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] chunk = new byte[CHUNK];
      byte last = '\n';
      for (int length = in.read(chunk); length > 0; length = in.read(chunk)) {
        for (int i = 0; i < length; i++) {
          if (chunk[i] < ' ' && chunk[i] != '\n' && chunk[i] != '\t') {
            return false;
          }
        }
        last = chunk[length - 1];
      }
      return last == '\n';
    }
  }

  static String read(Path file) throws IOException {
    if (isClean(file)) {
      return Files.readString(file);
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    copy(file, text);
    return text.toString(UTF_8);
  }

  /** Writes the tidy form of the file, and returns the names of what had to be tidied. */
  public static Set<String> copy(Path file, OutputStream target) throws IOException {
    Charset charset = charset(file);
    // Latin-1 carries the bytes of an unknown encoding, such as GBK, through unchanged.
    boolean unicode = !charset.equals(ISO_8859_1);
    Tidier tidier = new Tidier(unicode || onlyHighByteIsNoBreakSpace(file));
    if (unicode && !charset.equals(UTF_8)) {
      tidier.tidied.add(charset.name().substring(0, "UTF-16".length()));
    }
    Writer out = new OutputStreamWriter(target, unicode ? UTF_8 : ISO_8859_1);
    try (Reader in = new InputStreamReader(Files.newInputStream(file), charset)) {
      tidier.copy(in, out);
    }
    out.flush();
    return tidier.tidied;
  }

  private void copy(Reader in, Writer out) throws IOException {
    char[] chunk = new char[CHUNK];
    for (int length = in.read(chunk); length > 0; length = in.read(chunk)) {
      int kept = 0;
      for (int i = 0; i < length; i++) {
        int replacement = tidy(chunk[i]);
        lastRead = chunk[i];
        if (replacement >= 0) {
          lastWritten = (char) replacement;
          chunk[kept++] = lastWritten;
        }
      }
      out.write(chunk, 0, kept);
    }
    if (lastWritten != '\n') {
      tidied.add("no final line break");
      out.write('\n');
    }
  }

  /** Returns what stands for this character, or -1 to drop it. */
  private int tidy(char c) {
    if (c == '\r') {
      return replace("CRLF", '\n');
    } else if (c == '\n' && lastRead == '\r') {
      return -1;
    } else if (c == CTRL_Z) {
      return replace("Ctrl-Z", -1);
    } else if (c < 0x80 || !unicode) {
      return c;
    }
    return switch (c) {
      case 0xFEFF -> replace("BOM", -1);
      case 0x200B, 0x2060 -> replace("zero-width spaces", -1);
      case 0x2028, 0x2029 -> replace("Unicode line breaks", '\n');
      default -> Character.isSpaceChar(c) ? replace("non-breaking or wide spaces", ' ') : c;
    };
  }

  private int replace(String what, int replacement) {
    tidied.add(what);
    return replacement;
  }

  /** The file's Unicode encoding, or Latin-1 if it has none. */
  public static Charset charset(Path file) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setPath(file)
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
    try (Reader strict = Files.newBufferedReader(file)) {
      IOUtils.consume(strict);
      return UTF_8;
    } catch (CharacterCodingException e) {
      return ISO_8859_1;
    }
  }

  /** Such a file is ASCII pasted from a web page and saved as Windows-1252. */
  private static boolean onlyHighByteIsNoBreakSpace(Path file) throws IOException {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      int next = in.read();
      while (next >= 0 && (next < 0x80 || next == 0xA0)) {
        next = in.read();
      }
      return next < 0;
    }
  }
}
