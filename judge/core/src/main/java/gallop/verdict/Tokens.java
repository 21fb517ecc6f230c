package gallop.verdict;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Comparison;
import gallop.problem.Content;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads text of any size as tokens, and describes the white space before each. A token longer than
 * {@link #PIECE} comes in several pieces.
 */
final class Tokens implements AutoCloseable {
  static final int PIECE = 1024;

  private static final int BUFFER = 1 << 16;

  final byte[] piece;

  /** The bytes in the piece; 0 at the end of the text. */
  int length;

  /** Where the piece starts, counted in bytes from 0. */
  long offset;

  long line = 1;

  /** The token's number on its line. */
  long token;

  /** Whether the piece is the rest of a longer token. */
  boolean continued;

  private boolean first;

  // The gap before the piece: its line breaks, and the blanks that follow the last of them.
  long lineBreaks;
  long blanks;
  long blanksHash;
  private long gapHash;
  // Its first PIECE bytes.
  private final StringBuilder gap = new StringBuilder();

  private final InputStream in;
  // buffer[position..limit) is unread; buffer[0] is byte number bufferOffset of the text.
  private final byte[] buffer;
  private int position;
  private int limit;
  private long bufferOffset;

  Tokens(Content content) throws IOException {
    in = content.open();
    buffer = new byte[(int) Math.min(BUFFER, content.size() + 1)];
    piece = new byte[Math.min(PIECE, buffer.length)];
  }

  static boolean areNoneIn(Content text) throws IOException {
    // Nearly every text starts with a token, which spares it a buffer.
    if (text.size() > 0 && !isSpace(text.slice(0, 1)[0])) {
      return false;
    }
    try (Tokens tokens = new Tokens(text)) {
      tokens.advance();
      return tokens.atEnd();
    }
  }

  void advance() throws IOException {
    lineBreaks = 0;
    blanks = 0;
    blanksHash = 0;
    gapHash = 0;
    gap.setLength(0);
    for (; hasByte() && isSpace(buffer[position]); position++) {
      gapHash = mix(gapHash, buffer[position]);
      if (gap.length() < PIECE) {
        gap.append((char) buffer[position]);
      }
      if (buffer[position] == '\n') {
        lineBreaks++;
        blanks = 0;
        blanksHash = 0;
      } else {
        blanks++;
        blanksHash = mix(blanksHash, buffer[position]);
      }
    }
    first = length == 0;
    continued = length == PIECE && lineBreaks == 0 && blanks == 0;
    line += lineBreaks;
    token = lineBreaks > 0 ? 1 : continued ? token : token + 1;
    offset = bufferOffset + position;
    length = 0;
    while (length < piece.length && hasByte() && !isSpace(buffer[position])) {
      piece[length++] = buffer[position++];
    }
  }

  boolean atEnd() {
    return length == 0;
  }

  /** The piece without its first bytes. */
  Difference.Span span(int skip) {
    return new Difference.Span(offset + skip, length - skip);
  }

  boolean isWholeToken() {
    return !continued && length < PIECE;
  }

  /** The piece, a character for each byte. */
  String text() {
    return new String(piece, 0, length, ISO_8859_1);
  }

  /** Whether the white space before the two pieces is the same, as far as the mode cares. */
  boolean hasGapLike(Tokens other, Comparison.Mode mode) {
    return switch (mode) {
      case TOKENS -> true;
      case TOKEN_LINES -> first || atEnd() || (lineBreaks > 0) == (other.lineBreaks > 0);
      case LINES -> atEnd() || (lineBreaks == other.lineBreaks && blanksHash == other.blanksHash);
      case SPACES, EXACT -> gapHash == other.gapHash;
      case STRICT -> gapHash == other.gapHash || (endsPlainly() && other.endsPlainly());
      case GAPS -> hasGapLike(other, Comparison.Mode.LINES) || pairUp(gap, other.gap);
    };
  }

  private boolean endsPlainly() {
    return atEnd() && (gap.isEmpty() || "\n".contentEquals(gap));
  }

  /**
   * HUSTOJ's rule: each byte of one gap needs a partner in the other. A line break takes all the
   * blanks that stand opposite it, and a line break after them, as one partner.
   */
  private static boolean pairUp(CharSequence a, CharSequence b) {
    int i = 0;
    int j = 0;
    while (i < a.length() && j < b.length()) {
      int afterA = b.charAt(j) == '\n' ? afterLine(a, i) : i + 1;
      j = a.charAt(i) == '\n' ? afterLine(b, j) : j + 1;
      i = afterA;
    }
    return i == a.length() && j == b.length();
  }

  private static int afterLine(CharSequence gap, int from) {
    int lineBreak = StringUtils.indexOf(gap, '\n', from);
    return lineBreak < 0 ? gap.length() : lineBreak + 1;
  }

  private static long mix(long hash, byte next) {
    return Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 29) + next;
  }

  private boolean hasByte() throws IOException {
    if (position == limit) {
      bufferOffset += limit;
      position = 0;
      limit = Math.max(0, in.read(buffer));
    }
    return position < limit;
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || (b >= '\t' && b <= '\r');
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
