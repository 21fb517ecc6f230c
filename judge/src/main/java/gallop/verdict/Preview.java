package gallop.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.run.Clip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.util.HexFormat;

/**
 * As much of an input or output as a person would read.
 *
 * @param size the bytes in the whole of it
 */
public record Preview(String text, long size, boolean whole) {
  static final Preview NONE = new Preview("", 0, true);

  private static final int LONGEST = 4096;

  static Preview of(Content content) throws IOException {
    return new Preview(
        decode(content.slice(0, LONGEST)), content.size(), content.size() <= LONGEST);
  }

  static Preview of(Clip clip) {
    byte[] kept = clip.bytes();
    return new Preview(decode(kept), clip.size(), kept.length == clip.size());
  }

  /** Decodes UTF-8, and spells out each byte that is not: two bad bytes must not look alike. */
  static String decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(4 * bytes.length);
    CharsetDecoder decoder = UTF_8.newDecoder();
    while (decoder.decode(in, out, true).isError()) {
      out.put("\\x" + HexFormat.of().toHexDigits(in.get()));
    }
    return out.flip().toString();
  }
}
