package gallop.submit;

import gallop.compile.MarkedSource;
import gallop.compile.Source;
import gallop.problem.Content;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import org.apache.commons.lang3.ArrayUtils;

/** Changes a part of a user's file. All other bytes stay, even those of a comment in GBK. */
final class Splice {
  private Splice() {}

  /** The file without the marker line and the classes below it. */
  static Source withoutBundle(Source source) throws IOException {
    int marker = MarkedSource.split(source.decoded()).own().length();
    return new Source(source.file(), Arrays.copyOf(source.bytes(), byteOffset(source, marker)));
  }

  static Source insert(Source source, int offset, String text) throws IOException {
    byte[] added = text.getBytes(Content.of(source.bytes()).charset());
    return new Source(
        source.file(), ArrayUtils.insert(byteOffset(source, offset), source.bytes(), added));
  }

  private static int byteOffset(Source source, int offset) throws IOException {
    Charset charset = Content.of(source.bytes()).charset();
    int bom = new String(source.bytes(), charset).startsWith("\uFEFF") ? 1 : 0;
    ByteBuffer in = ByteBuffer.wrap(source.bytes());
    CharBuffer out = CharBuffer.allocate(bom + offset);
    charset.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).decode(in, out, true);
    return in.position();
  }
}
