package gallop.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/** An input, an output or an answer: in memory where it is small, in a file where it is not. */
public final class Content {
  public static final Content EMPTY = of(new byte[0]);

  // Exactly one of the two is null.
  private final byte[] bytes;
  private final Path file;
  private final long size;

  private Content(byte[] bytes, Path file, long size) {
    this.bytes = bytes;
    this.file = file;
    this.size = size;
  }

  public static Content of(byte[] bytes) {
    return new Content(bytes, null, bytes.length);
  }

  public static Content of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static Content of(Path file) throws IOException {
    return new Content(null, file, Files.size(file));
  }

  public long size() {
    return size;
  }

  public InputStream open() throws IOException {
    return file == null ? new ByteArrayInputStream(bytes) : Files.newInputStream(file);
  }

  /** All of it. The caller must not change the array. */
  public byte[] bytes() throws IOException {
    return file == null ? bytes : Files.readAllBytes(file);
  }

  /** Up to length bytes from the offset on. */
  public byte[] slice(long offset, int length) throws IOException {
    try (InputStream in = open()) {
      in.skipNBytes(offset);
      return in.readNBytes(length);
    }
  }

  /** The charset that its byte order mark names, or else UTF-8. All text is decoded with this. */
  public Charset charset() throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(open())
            .setByteOrderMarks(
                ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE, ByteOrderMark.UTF_32BE)
            .get()) {
      return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : UTF_8;
    }
  }

  /** Whether it is valid in its charset. UTF-16 with no mark is not, as text has no NUL. */
  public boolean isText() throws IOException {
    try (Reader strict = new InputStreamReader(open(), charset().newDecoder())) {
      IOUtils.consume(strict);
      return !new String(slice(0, 4), charset()).contains("\0");
    } catch (CharacterCodingException e) {
      return false;
    }
  }

  /** As much of the start as a message could quote. */
  public String head() throws IOException {
    return decode(slice(0, 4096));
  }

  /** Decodes UTF-8, and spells out each byte that is not: two bad bytes must not look alike. */
  public static String decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(4 * bytes.length);
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(in, out, true).isError()) {
      out.put("\\x" + HexFormat.of().toHexDigits(in.get()));
    }
    return out.flip().toString();
  }

  public void writeTo(DataOutputStream out) throws IOException {
    out.writeInt((int) size);
    out.write(bytes());
  }

  public static Content readFrom(DataInputStream in) throws IOException {
    byte[] bytes = new byte[in.readInt()];
    in.readFully(bytes);
    return of(bytes);
  }

  public Optional<Path> file() {
    return Optional.ofNullable(file);
  }

  /** The file that holds it. Content that is in memory is first written to the spare path. */
  public Path asFile(Path spare) throws IOException {
    if (file != null) {
      return file.toAbsolutePath();
    }
    // Emptying a file is slow on some file systems, so overwrite it and then cut off the rest.
    try (SeekableByteChannel out = Files.newByteChannel(spare, CREATE, WRITE)) {
      Channels.newOutputStream(out).write(bytes);
      out.truncate(bytes.length);
    }
    return spare.toAbsolutePath();
  }

  public boolean sameAs(Content other) throws IOException {
    if (size != other.size) {
      return false;
    } else if (file == null && other.file == null) {
      return Arrays.equals(bytes, other.bytes);
    }
    try (InputStream mine = open();
        InputStream theirs = other.open()) {
      return IOUtils.contentEquals(mine, theirs);
    }
  }
}
