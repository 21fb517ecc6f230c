import java.util.Arrays;
import java.util.NoSuchElementException;

/** A list of longs on an array that grows; also a stack. Other methods take O(1). */
final class LongList {
  // The list is values[0..size).
  private long[] values = new long[8];
  private int size;

  /** Takes amortised O(1). */
  public void add(long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, 2 * size);
    }
    values[size++] = value;
  }

  public long get(int index) {
    Require.index(index, size);
    return values[index];
  }

  public void set(int index, long value) {
    Require.index(index, size);
    values[index] = value;
  }

  public long last() {
    if (size == 0) {
      throw new NoSuchElementException("the list is empty");
    }
    return values[size - 1];
  }

  public long removeLast() {
    long value = last();
    size--;
    return value;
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

  /** Takes O(n). */
  public long[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** The values with spaces between them, as a judge wants them printed. Takes O(n). */
  @Override
  public String toString() {
    return Arrays.toString(toArray()).replaceAll("[\\[\\],]", "");
  }
}
