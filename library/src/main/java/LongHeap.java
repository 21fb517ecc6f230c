import java.util.Arrays;
import java.util.NoSuchElementException;

/**
 * A priority queue of long keys, the smallest first; for the largest first, negate them. A key may
 * carry an int, its item, such as a vertex. Other methods take O(1).
 */
final class LongHeap {
  // keys[1..size] is a heap: keys[i / 2] <= keys[i]. items[i] belongs to keys[i].
  private long[] keys = new long[16];
  private int[] items = new int[16];
  private int size;

  /** Takes amortised O(log n). */
  public void add(long key) {
    add(key, 0);
  }

  /** Takes amortised O(log n). */
  public void add(long key, int item) {
    if (++size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      items = Arrays.copyOf(items, 2 * size);
    }
    rise(size, key, item);
  }

  /** Returns the smallest key. */
  public long peek() {
    requireOne();
    return keys[1];
  }

  /** Returns the item of the key that poll would remove. */
  public int peekItem() {
    requireOne();
    return items[1];
  }

  /** Removes and returns the smallest key. Takes O(log n). */
  public long poll() {
    long smallest = peek();
    // The last key most likely belongs near the bottom, so the hole sinks all the way first.
    int hole = 1;
    for (int child = 2; child < size; child = 2 * hole) {
      child += keys[child + 1] < keys[child] ? 1 : 0;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    rise(hole, keys[size], items[size]);
    size--;
    return smallest;
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public void clear() {
    size = 0;
  }

  private void rise(int from, long key, int item) {
    int hole = from;
    for (; hole > 1 && keys[hole >> 1] > key; hole >>= 1) {
      keys[hole] = keys[hole >> 1];
      items[hole] = items[hole >> 1];
    }
    keys[hole] = key;
    items[hole] = item;
  }

  private void requireOne() {
    if (size == 0) {
      throw new NoSuchElementException("the heap is empty");
    }
  }
}
