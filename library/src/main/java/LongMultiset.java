import java.util.Arrays;

/**
 * Longs in ascending order, with repeats, that can be asked for by rank. They lie in sorted blocks
 * of up to 256, which suits a processor's cache better than a tree of nodes.
 *
 * <p>A change shifts one block, and at most one change in 64 takes a step for each block; up to a
 * few million values, that is no more work than the search. Other methods take O(log n).
 */
final class LongMultiset {
  private static final int BLOCK = 256;

  // The values are blocks[b][0..lengths[b]) for b in [0, count), one block after the other. No
  // value
  // of block b is above bounds[b], and none of a later block is below it. Only the last block,
  // whose
  // bound is the largest long, can be empty.
  private long[][] blocks = {new long[BLOCK]};
  private int[] lengths = {0};
  private long[] bounds = {Long.MAX_VALUE};
  private int count = 1;
  private int size;
  // Over the lengths; null from when blocks come or go until a rank is next needed.
  private FenwickTree ranks;

  /** Takes O(1). */
  public int size() {
    return size;
  }

  /** Takes O(1). */
  public boolean isEmpty() {
    return size == 0;
  }

  public void add(long value) {
    int block = blockOf(value);
    long[] values = blocks[block];
    int at = firstAtLeast(values, lengths[block], value);
    System.arraycopy(values, at, values, at + 1, lengths[block] - at);
    values[at] = value;
    resize(block, 1);
    if (lengths[block] == BLOCK) {
      split(block);
    }
  }

  /** Removes one copy, and returns whether there was one. */
  public boolean remove(long value) {
    if (!contains(value)) {
      return false;
    }
    int block = blockWithCeiling(value);
    long[] values = blocks[block];
    int at = firstAtLeast(values, lengths[block], value);
    System.arraycopy(values, at + 1, values, at, lengths[block] - at - 1);
    resize(block, -1);
    if (lengths[block] == 0 && block < count - 1) {
      moveBlocks(block + 1, block);
    }
    return true;
  }

  public boolean contains(long value) {
    return ceiling(value, ~value) == value;
  }

  /** Returns the number of copies. */
  public int count(long value) {
    return (value == Long.MAX_VALUE ? size : rank(value + 1)) - rank(value);
  }

  /** Returns how many values are below this one. */
  public int rank(long value) {
    int block = blockOf(value);
    return (int) ranks().sum(0, block) + firstAtLeast(blocks[block], lengths[block], value);
  }

  /** Returns the value with so many before it: get(0) is the smallest. */
  public long get(int rank) {
    Require.index(rank, size);
    int block = ranks().maxPrefix(rank);
    return blocks[block][rank - (int) ranks.sum(0, block)];
  }

  /** Returns the smallest value that is at least this one, or absent. */
  public long ceiling(long value, long absent) {
    int block = blockWithCeiling(value);
    int at = firstAtLeast(blocks[block], lengths[block], value);
    return at < lengths[block] ? blocks[block][at] : absent;
  }

  /** Returns the largest value that is at most this one, or absent. */
  public long floor(long value, long absent) {
    if (value == Long.MAX_VALUE) {
      return size > 0 ? get(size - 1) : absent;
    }
    int block = blockOf(value + 1);
    int at = firstAtLeast(blocks[block], lengths[block], value + 1);
    return at > 0
        ? blocks[block][at - 1]
        : block > 0 ? blocks[block - 1][lengths[block - 1] - 1] : absent;
  }

  private int blockOf(long value) {
    return firstAtLeast(bounds, count - 1, value);
  }

  /** A block's bound stays when its largest values go, so the next block may be the one. */
  private int blockWithCeiling(long value) {
    int block = blockOf(value);
    return block < count - 1 && blocks[block][lengths[block] - 1] < value ? block + 1 : block;
  }

  private static int firstAtLeast(long[] sorted, int length, long value) {
    return Sequences.lowerBound(sorted, 0, length, value);
  }

  private FenwickTree ranks() {
    if (ranks == null) {
      long[] wide = new long[count];
      for (int block = 0; block < count; block++) {
        wide[block] = lengths[block];
      }
      ranks = new FenwickTree(wide);
    }
    return ranks;
  }

  private void resize(int block, int change) {
    lengths[block] += change;
    size += change;
    if (ranks != null) {
      ranks.add(block, change);
    }
  }

  private void split(int block) {
    if (count == blocks.length) {
      blocks = Arrays.copyOf(blocks, 2 * count);
      lengths = Arrays.copyOf(lengths, 2 * count);
      bounds = Arrays.copyOf(bounds, 2 * count);
    }
    moveBlocks(block, block + 1);
    blocks[block + 1] = Arrays.copyOfRange(blocks[block], BLOCK / 2, BLOCK / 2 + BLOCK);
    lengths[block] = BLOCK / 2;
    lengths[block + 1] = BLOCK / 2;
    bounds[block] = blocks[block][BLOCK / 2 - 1];
  }

  /** Moves all blocks from one on by a place. */
  private void moveBlocks(int from, int to) {
    System.arraycopy(blocks, from, blocks, to, count - from);
    System.arraycopy(lengths, from, lengths, to, count - from);
    System.arraycopy(bounds, from, bounds, to, count - from);
    count += to - from;
    ranks = null;
  }
}
