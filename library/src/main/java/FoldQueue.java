import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.function.LongBinaryOperator;

/**
 * A first-in, first-out queue that combines all its values at once, as for the minimum of a sliding
 * window. The operation must be associative, and need not be commutative. Each method takes
 * amortised O(1).
 */
final class FoldQueue {
  private final long identity;
  private final LongBinaryOperator operation;
  // The queue is values[head..tail), in two parts. In the older part, folds[i] combines
  // values[i..middle). The newer part, values[middle..tail), is combined in newer.
  private long[] values = new long[16];
  private long[] folds = new long[16];
  private long newer;
  private int head;
  private int middle;
  private int tail;

  public static FoldQueue min() {
    return new FoldQueue(Long.MAX_VALUE, Operation.MIN);
  }

  public static FoldQueue max() {
    return new FoldQueue(Long.MIN_VALUE, Operation.MAX);
  }

  /**
   * The identity is the result for an empty queue: combined with any value, it gives that value.
   */
  public FoldQueue(long identity, LongBinaryOperator operation) {
    this.identity = identity;
    this.operation = operation;
    newer = identity;
  }

  public void add(long value) {
    if (tail == values.length) {
      makeRoom();
    }
    values[tail++] = value;
    newer = operation.applyAsLong(newer, value);
  }

  /** Removes and returns the oldest value. The queue must not be empty. */
  public long poll() {
    long oldest = peek();
    if (head == middle) {
      turnNewerIntoOlder();
    }
    head++;
    return oldest;
  }

  /** Returns the oldest value. The queue must not be empty. */
  public long peek() {
    if (head == tail) {
      throw new NoSuchElementException("the queue is empty");
    }
    return values[head];
  }

  /** Combines all values, from the oldest to the newest. */
  public long fold() {
    return head == middle ? newer : operation.applyAsLong(folds[head], newer);
  }

  public int size() {
    return tail - head;
  }

  public boolean isEmpty() {
    return head == tail;
  }

  /** This happens to each value only once. */
  private void turnNewerIntoOlder() {
    long rest = identity;
    for (int i = tail - 1; i >= head; i--) {
      rest = operation.applyAsLong(values[i], rest);
      folds[i] = rest;
    }
    middle = tail;
    newer = identity;
  }

  private void makeRoom() {
    int end = tail + size() + 16;
    values = Arrays.copyOfRange(values, head, end);
    folds = Arrays.copyOfRange(folds, head, end);
    middle -= head;
    tail -= head;
    head = 0;
  }
}
