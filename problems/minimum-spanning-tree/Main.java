import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

/**
 * Minimum spanning tree (Library Checker): the weight and the edges of a lightest tree that joins
 * all vertices.
 *
 * <p>Kruskal's algorithm, on a radix sort and disjoint sets.
 */
public class Main {
  private static final int MAX_VERTICES = 500_000;
  private static final int MAX_EDGES = 500_000;
  private static final int MAX_WEIGHT = 1_000_000_000;
  // Long loops go a block a call: a JVM compiles a method after about a hundred such calls, but
  // interprets a single loop for 60,000 rounds.
  private static final int BLOCK = 64;

  private final int vertices;
  // Edge i joins from[i] and to[i], and weighs weight[i].
  private final int[] from;
  private final int[] to;
  private final long[] weight;

  public static void main(String[] args) {
    try {
      new Main(new FastReader(System.in)).solve(new FastWriter(System.out));
    } catch (NoSuchElementException e) {
      System.err.println(
          "input: " + e.getMessage() + "; give N M, then the M edges a b c of a connected graph");
      System.exit(1);
    }
  }

  private Main(FastReader in) {
    vertices = in.nextInt(1, MAX_VERTICES);
    int edges = in.nextInt(vertices - 1, MAX_EDGES);
    from = new int[edges];
    to = new int[edges];
    weight = new long[edges];
    for (int start = 0; start < edges; start += BLOCK) {
      readEdges(in, start, Math.min(start + BLOCK, edges));
    }
  }

  private void solve(FastWriter out) {
    int[] tree = Kruskal.minimumSpanningForest(vertices, from, to, weight);
    int parts = vertices - tree.length;
    if (parts > 1) {
      throw new InputMismatchException("the graph has " + parts + " separate parts");
    }
    long total = 0;
    for (int start = 0; start < tree.length; start += BLOCK) {
      total += weigh(tree, start, Math.min(start + BLOCK, tree.length));
    }
    out.println(total);
    for (int start = 0; start < tree.length; start += BLOCK) {
      print(out, tree, start, Math.min(start + BLOCK, tree.length));
    }
    out.println();
    out.flush();
  }

  private void readEdges(FastReader in, int start, int end) {
    for (int i = start; i < end; i++) {
      from[i] = in.nextInt(0, vertices - 1);
      to[i] = in.nextInt(0, vertices - 1);
      weight[i] = in.nextInt(0, MAX_WEIGHT);
    }
  }

  private long weigh(int[] tree, int start, int end) {
    long sum = 0;
    for (int i = start; i < end; i++) {
      sum += weight[tree[i]];
    }
    return sum;
  }

  private static void print(FastWriter out, int[] tree, int start, int end) {
    for (int i = start; i < end; i++) {
      if (i > 0) {
        out.print(' ');
      }
      out.print(tree[i]);
    }
  }
}

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. 1301469d ====

final class DisjointSets {
  // Each set is a tree. If x is a root, link[x] is the number of other elements in its set, so a
  // new array of zeros is ready for use. Otherwise link[x] is negative, and ~link[x] is its parent.
  private final int[] link;

  @SuppressWarnings("UnusedVariable") // A trimmed copy may only write it.
  private int count;

  public DisjointSets(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("a negative number of elements: " + n);
    }
    link = new int[n];
    count = n;
  }

  public int find(int x) {
    while (link[x] < 0) {
      int parent = ~link[x];
      if (link[parent] >= 0) {
        return parent;
      }
      link[x] = link[parent]; // From now on x skips its parent.
      x = ~link[x];
    }
    return x;
  }

  public boolean union(int a, int b) {
    int rootA = find(a);
    int rootB = find(b);
    if (rootA == rootB) {
      return false;
    }
    int larger = link[rootA] >= link[rootB] ? rootA : rootB;
    int smaller = larger == rootA ? rootB : rootA;
    link[larger] += link[smaller] + 1;
    link[smaller] = ~larger;
    count--;
    return true;
  }
}

final class FastReader {
  private static final int END = -1;
  private static final int CTRL_Z = 0x1A;
  private static final int BYTE_ORDER_MARK = 0xFEFF;
  private static final int ZERO_WIDTH_SPACE = 0x200B;
  private static final int MAX_LONG_DIGITS = 19;
  private static final int MAX_QUOTED = 30;
  private static final int USUAL_BUFFER = 1 << 16;
  // Long loops go a block a call: a JVM compiles a method after about a hundred such calls, but
  // interprets a single loop for 60,000 rounds.
  private static final int BLOCK = 64;

  private final InputStream in;
  // buffer[position..limit) holds the bytes that were read but not yet used. buffer[limit] is 0,
  // which is neither a digit nor a space, so a scan for those stops there without a second test.
  // It starts small, so that the JIT has seen its end before it compiles, and need not do so again.
  private byte[] buffer = new byte[256];
  private int position;
  private int limit;
  private boolean ended;
  private int line = 1;

  // Whether a token was taken from the current line, which then has a rest, if only an empty one.
  @SuppressWarnings("UnusedVariable") // A trimmed copy may only write it.
  private boolean lineBegun;

  public FastReader(InputStream in) {
    this.in = in;
  }

  public String next() {
    for (int spaces = spacesAhead(); spaces > 0; spaces--) {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    int length = 0;
    boolean ascii = true;
    while (byteAt(length) != END && spaceWidthAt(length) == 0) {
      ascii &= buffer[position + length] > 0;
      length = skipPrintable(length + 1);
    }
    if (length == 0) {
      throw endOfInput();
    }
    lineBegun = true;
    // Latin-1 is the same for ASCII, and is decoded by a plain copy.
    return take(length, ascii ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
  }

  public int nextInt(int min, int max) {
    long value = nextLong();
    if (value < min || value > max) {
      throw mismatch("an integer from " + min + " to " + max, Long.toString(value));
    }
    return (int) value;
  }

  public long nextLong() {
    byte[] bytes = buffer;
    int i = position;
    int lineBreaks = 0;
    while (isAsciiSpace(bytes[i])) {
      lineBreaks += bytes[i++] == '\n' ? 1 : 0;
    }
    boolean negative = bytes[i] == '-';
    int start = negative ? ++i : i;
    long value = 0;
    for (int digit = bytes[i] - '0'; digit >= 0 && digit <= 9; digit = bytes[++i] - '0') {
      value = value * 10 + digit;
    }
    // Nineteen digits stay below 2^64, so their overflow shows as a negative value.
    if (!isAsciiSpace(bytes[i]) || i == start || i - start > MAX_LONG_DIGITS || value < 0) {
      return parseNextLong();
    }
    position = i;
    line += lineBreaks;
    lineBegun = true;
    return negative ? -value : value;
  }

  private long parseNextLong() {
    String token = next();
    try {
      return Long.parseLong(token);
    } catch (NumberFormatException e) {
      throw mismatch("an integer of at most 64 bits", token);
    }
  }

  private String take(int length, Charset charset) {
    String text = new String(buffer, position, length, charset);
    position += length;
    return text;
  }

  // Looking ahead. Offsets and widths count bytes, and offset 0 is the first unused byte.

  private static boolean isAsciiSpace(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }

  private int skipPrintable(int offset) {
    int i = position + offset;
    for (int end = i + BLOCK; i < end && buffer[i] > ' '; ) {
      i++;
    }
    return i - position;
  }

  private int spacesAhead() {
    int offset = 0;
    for (int width = spaceWidthAt(0); width > 0; width = spaceWidthAt(offset)) {
      offset += width;
    }
    return offset;
  }

  private int spaceWidthAt(int offset) {
    int first = byteAt(offset);
    if (first < 0x80) {
      return isAsciiSpace(first) ? 1 : 0;
    }
    if (first == 0xC2) {
      return byteAt(offset + 1) == 0xA0 ? 2 : 0; // The non-breaking space.
    }
    int c = threeByteCharAt(offset);
    return Character.isSpaceChar(c) || c == ZERO_WIDTH_SPACE || c == BYTE_ORDER_MARK ? 3 : 0;
  }

  private int threeByteCharAt(int offset) {
    if (byteAt(offset) >> 4 != 0b1110
        || byteAt(offset + 1) >> 6 != 0b10
        || byteAt(offset + 2) >> 6 != 0b10) {
      return 0;
    }
    int i = position + offset;
    int c = (buffer[i] & 0x0F) << 12 | (buffer[i + 1] & 0x3F) << 6 | (buffer[i + 2] & 0x3F);
    return c >= 0x800 ? c : 0; // UTF-8 forbids this form for a character that has a shorter one.
  }

  private int byteAt(int offset) {
    while (position + offset >= limit) {
      if (ended) {
        return END;
      }
      fill();
    }
    int c = buffer[position + offset] & 0xFF;
    if (c == 0 || c >= 0xFE) {
      throw new InputMismatchException("the text is UTF-16 or binary and must be saved as UTF-8");
    }
    return c == CTRL_Z ? END : c;
  }

  private void fill() {
    if (limit == buffer.length - 1 && (position == 0 || buffer.length < USUAL_BUFFER)) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    if (position > 0) {
      System.arraycopy(buffer, position, buffer, 0, limit - position);
      limit -= position;
      position = 0;
    }
    try {
      int count = in.read(buffer, limit, buffer.length - 1 - limit);
      ended = count < 0;
      limit += Math.max(count, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      buffer[limit] = 0;
    }
  }

  private NoSuchElementException endOfInput() {
    return new NoSuchElementException("line " + line + ": the text ends too early");
  }

  private InputMismatchException mismatch(String expected, String token) {
    StringBuilder found = new StringBuilder();
    for (int i = 0; i < Math.min(token.length(), MAX_QUOTED); i++) {
      char c = token.charAt(i);
      found.append(c > ' ' && c <= '~' ? String.valueOf(c) : String.format("<U+%04X>", (int) c));
    }
    found.append(token.length() > MAX_QUOTED ? "..." : "");
    return new InputMismatchException(
        "line " + line + ": expected " + expected + ", found " + found);
  }
}

final class FastWriter implements AutoCloseable {
  // Room for a long, and for the eight bytes that are written whatever a number's length.
  private static final int NUMBER_ROOM = 32;
  private static final int LARGEST_BUFFER = 1 << 16;
  private static final long EIGHT_DIGITS = 100_000_000;

  private final OutputStream out;
  // buffer[0..length) holds the bytes that were printed but not yet sent. It starts small, so that
  // the JIT has seen it full before it compiles; or it would have to compile again.
  private byte[] buffer = new byte[256];
  private int length;

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(int value) {
    print((long) value);
  }

  public void print(long value) {
    makeRoom(NUMBER_ROOM);
    if (value >= 0 && value < EIGHT_DIGITS) {
      putDigits(value, false);
    } else {
      putLong(value);
    }
  }

  public void print(char c) {
    if (c < 0x80) {
      put((byte) c);
    } else {
      print(String.valueOf(c));
    }
  }

  public void print(String text) {
    for (byte b : String.valueOf(text).getBytes(StandardCharsets.UTF_8)) {
      put(b);
    }
  }

  public void println() {
    print('\n');
  }

  public void println(long value) {
    print(value);
    println();
  }

  public void flush() {
    try {
      out.write(buffer, 0, length);
      length = 0;
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    flush();
    try {
      out.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void putLong(long value) {
    if (value < 0) {
      buffer[length++] = '-';
    }
    // Long.MIN_VALUE has no positive, but each of its parts has.
    long high = Math.abs(value / EIGHT_DIGITS);
    if (high >= EIGHT_DIGITS) {
      putDigits(high / EIGHT_DIGITS, false);
    }
    if (high > 0) {
      putDigits(high % EIGHT_DIGITS, high >= EIGHT_DIGITS);
    }
    putDigits(Math.abs(value % EIGHT_DIGITS), high > 0);
  }

  private void putDigits(long value, boolean padded) {
    // The long is split into 2, 4 and 8 lanes, each time by dividing all its lanes at once: by
    // 10,000, 100 and 10, as a product and a shift. Then each byte is a digit, the first lowest.
    long high = (value * 109_951_163) >>> 40;
    long lanes = high | ((value - high * 10_000) << 32);
    high = ((lanes * 10_486) >>> 20) & 0x7F0000007FL;
    lanes = high | ((lanes - high * 100) << 16);
    high = ((lanes * 103) >>> 10) & 0x0F000F000F000FL;
    lanes = high | ((lanes - high * 10) << 8);
    int zeroBits = padded ? 0 : Long.numberOfTrailingZeros(lanes | (1L << 56)) & -8;
    long text = (lanes | 0x3030303030303030L) >>> zeroBits;
    byte[] bytes = buffer;
    int at = length;
    bytes[at] = (byte) text;
    bytes[at + 1] = (byte) (text >> 8);
    bytes[at + 2] = (byte) (text >> 16);
    bytes[at + 3] = (byte) (text >> 24);
    bytes[at + 4] = (byte) (text >> 32);
    bytes[at + 5] = (byte) (text >> 40);
    bytes[at + 6] = (byte) (text >> 48);
    bytes[at + 7] = (byte) (text >> 56);
    length = at + 8 - (zeroBits >> 3);
  }

  private void put(byte b) {
    makeRoom(1);
    buffer[length++] = b;
  }

  private void makeRoom(int count) {
    if (length + count > buffer.length) {
      growOrFlush();
    }
  }

  private void growOrFlush() {
    if (buffer.length < LARGEST_BUFFER) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    } else {
      flush();
    }
  }
}

final class Kruskal {
  // Edges go a block a call, which a JVM compiles much sooner than one long loop.
  private static final int BLOCK = 64;

  private final DisjointSets trees;
  // The edges by weight. The forest so far, edges[0..kept), overwrites those that had their turn.
  private final int[] edges;
  private int kept;
  // The ends of the current block's edges.
  private final int[] blockFrom = new int[BLOCK];
  private final int[] blockTo = new int[BLOCK];

  public static int[] minimumSpanningForest(int n, int[] from, int[] to, long[] weight) {
    if (from.length != weight.length || to.length != weight.length) {
      throw new IllegalArgumentException("from, to and weight differ in length");
    }
    Kruskal forest = new Kruskal(n, RadixSort.order(weight));
    for (int start = 0; start < weight.length; start += BLOCK) {
      int count = Math.min(BLOCK, weight.length - start);
      forest.fetchEnds(from, to, start, count);
      forest.join(start, count);
    }
    return Arrays.copyOf(forest.edges, forest.kept);
  }

  private Kruskal(int n, int[] edges) {
    this.trees = new DisjointSets(n);
    this.edges = edges;
  }

  private void fetchEnds(int[] from, int[] to, int start, int count) {
    for (int i = 0; i < count; i++) {
      blockFrom[i] = from[edges[start + i]];
      blockTo[i] = to[edges[start + i]];
    }
  }

  private void join(int start, int count) {
    for (int i = 0; i < count; i++) {
      if (trees.union(blockFrom[i], blockTo[i])) {
        edges[kept++] = edges[start + i];
      }
    }
  }
}

final class RadixSort {
  private static final int SHORT = 32;
  private static final int MAX_DIGIT_BITS = 11;
  // Long loops go a block a call: a JVM compiles a method after about a hundred such calls, but
  // interprets a single loop for 60,000 rounds.
  private static final int BLOCK = 64;

  private final long[] keys;
  private final int digitBits;
  // The indices of the keys, sorted by the bits below shift, and room for their next order.
  private int[] order;
  private int[] nextOrder;
  private int shift;
  // place[d] is where in nextOrder the next key with digit d goes.
  private int[] place;
  private long smallest = Long.MAX_VALUE;
  private long largest = Long.MIN_VALUE;

  public static int[] order(long[] keys) {
    return keys.length <= SHORT ? byInsertion(keys) : new RadixSort(keys).run();
  }

  private static int[] byInsertion(long[] keys) {
    int[] order = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      int at = i;
      for (; at > 0 && keys[order[at - 1]] > keys[i]; at--) {
        order[at] = order[at - 1];
      }
      order[at] = i;
    }
    return order;
  }

  private RadixSort(long[] keys) {
    this.keys = keys;
    order = new int[keys.length];
    nextOrder = new int[keys.length];
    // A short array gets narrow digits, or its buckets would cost more than its keys.
    digitBits = Math.min(MAX_DIGIT_BITS, bitLength(keys.length));
  }

  private int[] run() {
    int n = keys.length;
    for (int start = 0; start < n; start += BLOCK) {
      survey(start, Math.min(start + BLOCK, n));
    }
    for (shift = 0; shift < bitLength(largest - smallest); shift += digitBits) {
      place = new int[(1 << digitBits) + 1];
      for (int start = 0; start < n; start += BLOCK) {
        count(start, Math.min(start + BLOCK, n));
      }
      for (int digit = 1; digit < place.length; digit++) {
        place[digit] += place[digit - 1];
      }
      for (int start = 0; start < n; start += BLOCK) {
        distribute(start, Math.min(start + BLOCK, n));
      }
      int[] spare = order;
      order = nextOrder;
      nextOrder = spare;
    }
    return order;
  }

  private void survey(int start, int end) {
    for (int i = start; i < end; i++) {
      order[i] = i;
      smallest = Math.min(smallest, keys[i]);
      largest = Math.max(largest, keys[i]);
    }
  }

  private void count(int start, int end) {
    for (int i = start; i < end; i++) {
      place[digit(keys[i]) + 1]++;
    }
  }

  private void distribute(int start, int end) {
    for (int i = start; i < end; i++) {
      nextOrder[place[digit(keys[order[i]])]++] = order[i];
    }
  }

  private int digit(long key) {
    return (int) ((key - smallest) >>> shift) & ((1 << digitBits) - 1);
  }

  private static int bitLength(long bits) {
    return Long.SIZE - Long.numberOfLeadingZeros(bits);
  }
}
