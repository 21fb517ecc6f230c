import java.util.NoSuchElementException;

/**
 * A first-in, first-out queue of ints on an array that grows. It holds up to 2^30 values; asking an
 * empty one throws NoSuchElementException. Other methods take O(1).
 */
final class IntQueue {
  // The values stand in order from ring[head] on, wrapping round at the end of the array. Its
  // length is a power of two, so wrapping is a mask.
  private int[] ring = new int[16];
  private int head;
  private int size;

  /** Takes amortised O(1). */
  public void add(int value) {
    if (size == ring.length) {
      grow();
    }
    ring[wrap(head + size)] = value;
    size++;
  }

  /** Removes and returns the oldest value. The queue must not be empty. */
  public int poll() {
    int value = peek();
    head = wrap(head + 1);
    size--;
    return value;
  }

  /** Returns the oldest value. The queue must not be empty. */
  public int peek() {
    if (size == 0) {
      throw new NoSuchElementException("the queue is empty");
    }
    return ring[head];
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

  private int wrap(int index) {
    return index & (ring.length - 1);
  }

  private void grow() {
    int[] larger = new int[2 * size];
    System.arraycopy(ring, head, larger, 0, size - head);
    System.arraycopy(ring, 0, larger, size - head, head);
    ring = larger;
    head = 0;
  }
}
