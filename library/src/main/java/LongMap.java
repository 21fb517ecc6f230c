/**
 * A hash map from long to long, for any keys. No input makes it slow, as each map mixes its keys
 * with a seed of its own. It needs 32 to 64 bytes a key. Other methods take expected O(1).
 */
final class LongMap {
  private final long seed = mix(System.nanoTime());
  // A slot is a key at an even index and its value after it. A key lies at its home, or after that
  // with no free slot between them, wrapping round. The key 0 marks a free slot, so the entry for
  // 0 itself is kept apart. At most half of the slots are taken.
  private long[] slots;
  private int taken;
  private boolean hasZero;
  private long valueOfZero;

  public LongMap() {
    this(4);
  }

  /** Starts with room for so many keys, and grows if it must. Takes O(room). */
  public LongMap(int expected) {
    Require.that(expected >= 0 && expected <= 1 << 28, "a size must be from 0 to 2^28", expected);
    slots = new long[4 * Integer.highestOneBit(Math.max(1, 2 * expected - 1))];
  }

  public int size() {
    return taken + (hasZero ? 1 : 0);
  }

  public boolean containsKey(long key) {
    return key == 0 ? hasZero : slots[find(key)] != 0;
  }

  public long getOrDefault(long key, long absent) {
    if (key == 0) {
      return hasZero ? valueOfZero : absent;
    }
    int at = find(key);
    return slots[at] != 0 ? slots[at + 1] : absent;
  }

  public void put(long key, long value) {
    if (key == 0) {
      hasZero = true;
      valueOfZero = value;
      return;
    }
    int at = find(key);
    slots[at + 1] = value;
    if (slots[at] == 0) {
      slots[at] = key;
      if (++taken > slots.length / 4) {
        grow();
      }
    }
  }

  /** Adds to the key's value, which starts from 0, and returns the sum. */
  public long add(long key, long amount) {
    long sum = getOrDefault(key, 0) + amount;
    put(key, sum);
    return sum;
  }

  /** Returns whether the key was there. */
  public boolean remove(long key) {
    if (!containsKey(key)) {
      return false;
    } else if (key == 0) {
      hasZero = false;
      return true;
    }
    int mask = slots.length - 1;
    int hole = find(key);
    // A later key of the run moves into the hole unless that lies before its home.
    for (int at = (hole + 2) & mask; slots[at] != 0; at = (at + 2) & mask) {
      if (((at - home(slots[at])) & mask) >= ((at - hole) & mask)) {
        slots[hole] = slots[at];
        slots[hole + 1] = slots[at + 1];
        hole = at;
      }
    }
    slots[hole] = 0;
    taken--;
    return true;
  }

  /** Returns the keys in ascending order, so that no output depends on the seed. Takes O(room). */
  public long[] keys() {
    long[] keys = new long[size()];
    for (int at = 0, count = 0; at < slots.length; at += 2) {
      if (slots[at] != 0) {
        keys[count++] = slots[at];
      }
    }
    RadixSort.sort(keys);
    return keys;
  }

  /** The key's slot, or the free one where it would go. */
  private int find(long key) {
    int at = home(key);
    while (slots[at] != 0 && slots[at] != key) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  /**
   * By the hash's top bits, so that growing keeps the keys' order and writes from left to right.
   */
  private int home(long key) {
    return (int) (((mix(key ^ seed) >>> 32) * slots.length) >>> 32) & -2;
  }

  /** The finishing steps of SplitMix64, after which each bit depends on all. */
  private static long mix(long bits) {
    long mixed = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    return (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    for (int from = 0; from < old.length; from += 2) {
      if (old[from] != 0) {
        int at = find(old[from]);
        slots[at] = old[from];
        slots[at + 1] = old[from + 1];
      }
    }
  }
}
