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

// ==== Gallop library: 'gallop bundle --trim' rewrites all below this line. cb5bd09b ====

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
  private static final int END = 0x1A; // This is Ctrl-Z, which also ends the input.
  private static final int BOM = 0xFEFF;
  private static final int ZERO_WIDTH_SPACE = 0x200B;

  private final InputStream in;
  private byte[] buffer = new byte[256]; // Small at first, so that the JIT sees it run out early.
  private int position; // buffer[position..limit) was read but not yet used.
  private int limit; // buffer[limit] is 0, which ends any scan.
  private boolean ended;
  private int line = 1;
  private boolean lineBegun; // After a token its line has a rest, if only an empty one.

  public FastReader(InputStream in) {
    this.in = in;
  }

  public boolean hasNextLine() {
    return lineBegun || byteAt(charAt(0) == BOM ? 3 : 0) != END;
  }

  public String next() {
    for (int spaces = spacesAhead(); spaces > 0; spaces--) {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    int length = 0;
    boolean ascii = true; // Then Latin-1 gives the same text, by a plain copy.
    while (byteAt(length) != END && !isSpace(charAt(length))) {
      ascii &= byteAt(length) < 0x80;
      do {
        length++;
      } while (buffer[position + length] > ' ');
    }
    return take(length, true, ascii ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
  }

  public int nextInt(int min, int max) {
    return (int) nextInteger(min, max);
  }

  private long nextInteger(long min, long max) {
    while (buffer[position] == ' ' || (char) (buffer[position] - '\t') <= '\r' - '\t') {
      line += buffer[position++] == '\n' ? 1 : 0;
    }
    boolean negative = buffer[position] == '-';
    int start = negative ? position + 1 : position;
    int end = start;
    long value = 0;
    for (int digit = buffer[end] - '0'; digit >= 0 && digit <= 9; digit = buffer[++end] - '0') {
      value = value * 10 + digit;
    }
    boolean complete = buffer[end] == ' ' || (buffer[end] >= '\t' && buffer[end] <= '\r');
    // Nineteen digits stay below 2^64, so their overflow shows as a negative value.
    if (complete && end > start && end - start <= 19 && value >= 0) {
      position = end;
      lineBegun = true;
      value = negative ? -value : value;
    } else {
      String token = next();
      try {
        value = Long.parseLong(token);
      } catch (NumberFormatException e) {
        throw mismatch("an integer of at most 64 bits", token);
      }
    }
    if (value < min || value > max) {
      throw mismatch("an integer from " + min + " to " + max, Long.toString(value));
    }
    return value;
  }

  private String take(int length, boolean isToken, Charset charset) {
    if (isToken ? length == 0 : !hasNextLine()) {
      throw new NoSuchElementException("line " + line + ": the text ends too early");
    }
    lineBegun = isToken;
    position += length;
    return new String(buffer, position - length, length, charset);
  }

  private static boolean isSpace(int c) {
    return (c >= '\t' && c <= '\r')
        || Character.isSpaceChar(c)
        || c == ZERO_WIDTH_SPACE
        || c == BOM;
  }

  private int spacesAhead() {
    int offset = 0;
    for (int c = charAt(0); isSpace(c); c = charAt(offset)) {
      offset += c < 0x80 ? 1 : c < 0x800 ? 2 : 3;
    }
    return offset;
  }

  private int charAt(int offset) {
    if (byteAt(offset) < 0xC0) {
      return Math.min(byteAt(offset), 0x7F); // A byte from inside a character is never a space.
    }
    byte[] bytes = {(byte) byteAt(offset), (byte) byteAt(offset + 1), (byte) byteAt(offset + 2)};
    return new String(bytes, StandardCharsets.UTF_8).charAt(0);
  }

  private int byteAt(int offset) {
    while (position + offset >= limit && !ended) {
      fill();
    }
    int c = position + offset < limit ? buffer[position + offset] & 0xFF : END;
    if (c == 0 || c >= 0xFE) {
      throw new InputMismatchException("the text is UTF-16 or binary and must be saved as UTF-8");
    }
    return c;
  }

  private void fill() {
    if (limit == buffer.length - 1) {
      byte[] old = buffer;
      buffer = position == 0 || old.length < 1 << 16 ? new byte[2 * old.length] : old;
      limit -= position;
      System.arraycopy(old, position, buffer, 0, limit);
      position = 0;
    }
    try {
      int count = in.read(buffer, limit, buffer.length - 1 - limit);
      ended = count < 0;
      limit += Math.max(count, 0);
      buffer[limit] = 0;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private InputMismatchException mismatch(String expected, String token) {
    StringBuilder text = new StringBuilder("line " + line + ": expected " + expected + ", found ");
    for (char c : token.substring(0, Math.min(token.length(), 30)).toCharArray()) {
      text.append(c > ' ' && c <= '~' ? String.valueOf(c) : String.format("<U+%04X>", (int) c));
    }
    return new InputMismatchException(text + (token.length() > 30 ? "..." : ""));
  }
}

final class FastWriter implements AutoCloseable {
  private static final long EIGHT_DIGITS = 100_000_000;

  private final OutputStream out;
  private final byte[] buffer = new byte[1 << 16];
  private int length; // The eight bytes from here on are always free.

  public FastWriter(OutputStream out) {
    this.out = out;
  }

  public void print(long value) {
    long front = value / EIGHT_DIGITS;
    if (front > 0 && front < 10) {
      print((char) ('0' + front));
    } else if (front != 0) {
      print(front);
    } else if (value < 0) {
      print('-');
    }
    // The last eight digits are split into 2, 4 and 8 lanes, each time by dividing all lanes at
    // once: by 10,000, 100 and 10, as a product and a shift. Then each byte is a digit.
    long lanes = Math.abs(value - front * EIGHT_DIGITS);
    long high = (lanes * 109_951_163) >>> 40;
    lanes = high | ((lanes - high * 10_000) << 32);
    high = ((lanes * 10_486) >>> 20) & 0x7F0000007FL;
    lanes = high | ((lanes - high * 100) << 16);
    high = ((lanes * 103) >>> 10) & 0x0F000F000F000FL;
    lanes = high | ((lanes - high * 10) << 8);
    int zeros = front != 0 ? 0 : Long.numberOfTrailingZeros(lanes | (1L << 56)) / 8;
    long text = (lanes | 0x3030303030303030L) >>> (8 * zeros);
    buffer[length] = (byte) text; // With a loop, the JIT would copy this method into every caller.
    buffer[length + 1] = (byte) (text >> 8);
    buffer[length + 2] = (byte) (text >> 16);
    buffer[length + 3] = (byte) (text >> 24);
    buffer[length + 4] = (byte) (text >> 32);
    buffer[length + 5] = (byte) (text >> 40);
    buffer[length + 6] = (byte) (text >> 48);
    buffer[length + 7] = (byte) (text >> 56);
    advance(8 - zeros);
  }

  public void print(char c) {
    if (c < 0x80) {
      buffer[length] = (byte) c;
      advance(1);
    } else {
      print(String.valueOf(c));
    }
  }

  public void print(String text) {
    for (byte b : String.valueOf(text).getBytes(StandardCharsets.UTF_8)) {
      buffer[length] = b;
      advance(1);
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

  private void advance(int count) {
    length += count;
    if (length > buffer.length - 8) {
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
