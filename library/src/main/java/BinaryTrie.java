import java.util.Arrays;

/**
 * Longs from 0 up, with repeats, that can be asked for in the order which an XOR with any mask
 * gives them. It needs at most two nodes for each different value that was ever added. Other
 * methods take O(bits of a value).
 */
final class BinaryTrie {
  // Node 0 stands for a missing child, and holds no values.
  private static final int ROOT = 1;

  // The values under a node agree with its sample, apart from the lowest freeBits. The highest of
  // those bits chooses a child, children[2 * node + bit]. A leaf has no free bits.
  private long[] sample = new long[16];
  private byte[] freeBits = new byte[16];
  private int[] children = new int[32];
  private int[] sizes = new int[16];
  private int nodes = ROOT;

  /** Takes O(1). */
  public BinaryTrie() {
    newNode(0, Long.SIZE - 1);
  }

  /** Takes O(1). */
  public int size() {
    return sizes[ROOT];
  }

  public void add(long value) {
    requireNoSign(value);
    sizes[ROOT]++;
    for (int node = ROOT; freeBits[node] > 0; sizes[node]++) {
      int slot = slot(node, value);
      node = admitting(children[slot], value);
      children[slot] = node;
    }
  }

  /** Removes one copy, and returns whether there was one. */
  public boolean remove(long value) {
    if (!contains(value)) {
      return false;
    }
    sizes[ROOT]--;
    for (int node = ROOT; freeBits[node] > 0; sizes[node]--) {
      node = children[slot(node, value)];
    }
    return true;
  }

  public boolean contains(long value) {
    return count(value) > 0;
  }

  /** Returns the number of copies. */
  public int count(long value) {
    int node = ROOT;
    while (freeBits[node] > 0) {
      node = children[slot(node, value)];
    }
    return sample[node] == value ? sizes[node] : 0;
  }

  /** Returns the smallest result of value ^ mask. The trie must not be empty. */
  public long minXor(long mask) {
    return kthXor(mask, 0);
  }

  /** Returns the largest result of value ^ mask. The trie must not be empty. */
  public long maxXor(long mask) {
    return kthXor(mask, size() - 1);
  }

  /** Returns the result of value ^ mask that has k results before it, in ascending order. */
  public long kthXor(long mask, int k) {
    requireNoSign(mask);
    Require.index(k, size());
    int node = ROOT;
    for (int left = k; freeBits[node] > 0; ) {
      int lower = slot(node, mask);
      if (left < sizes[children[lower]]) {
        node = children[lower];
      } else {
        left -= sizes[children[lower]];
        node = children[lower ^ 1];
      }
    }
    return sample[node] ^ mask;
  }

  /** Returns for how many values the result of value ^ mask is below the bound. */
  public int countXorBelow(long mask, long bound) {
    requireNoSign(mask);
    int count = 0;
    int node = ROOT;
    // While the fixed bits are those of the bound, the free ones must decide.
    while (freeBits[node] > 0 && (sample[node] ^ mask ^ bound) >> freeBits[node] == 0) {
      int lower = slot(node, mask);
      int equal = slot(node, mask ^ bound);
      count += equal == lower ? 0 : sizes[children[lower]];
      node = children[equal];
    }
    return count + ((sample[node] ^ mask) < bound ? sizes[node] : 0);
  }

  private static void requireNoSign(long bits) {
    Require.that(bits >= 0, "a value or a mask must be 0 or more", bits);
  }

  private int slot(int node, long bits) {
    return 2 * node + ((int) (bits >> (freeBits[node] - 1)) & 1);
  }

  /** Returns the node if the value belongs under it, and else a new node to take its place. */
  private int admitting(int node, long value) {
    if (node == 0) {
      return newNode(value, 0);
    }
    int differing = Long.SIZE - Long.numberOfLeadingZeros(value ^ sample[node]);
    if (differing <= freeBits[node]) {
      return node;
    }
    int fork = newNode(value, differing);
    children[slot(fork, sample[node])] = node;
    sizes[fork] = sizes[node];
    return fork;
  }

  private int newNode(long value, int bits) {
    if (nodes == sample.length) {
      sample = Arrays.copyOf(sample, 2 * nodes);
      freeBits = Arrays.copyOf(freeBits, 2 * nodes);
      children = Arrays.copyOf(children, 4 * nodes);
      sizes = Arrays.copyOf(sizes, 2 * nodes);
    }
    sample[nodes] = value;
    freeBits[nodes] = (byte) bits;
    return nodes++;
  }
}
