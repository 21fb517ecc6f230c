import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FoldQueueTest {
  /** The function ax + b on ints, as one long. The order of two such functions matters. */
  private static long compose(long first, long then) {
    return (first >> 32) * (then >> 32) << 32 | ((then >> 32) * first + then) & 0xFFFFFFFFL;
  }

  private static void exercise(
      FoldQueue queue, long identity, LongBinaryOperator operation, Random random) {
    Deque<Long> model = new ArrayDeque<>();
    for (int step = 0, adding = 3 + random.nextInt(6); step < 300; step++) {
      if (random.nextInt(10) < adding) {
        model.add(random.nextLong() | 1L << 32);
        queue.add(model.getLast());
      } else if (model.isEmpty()) {
        assertThrows(NoSuchElementException.class, queue::poll);
      } else {
        assertEquals(model.peek(), queue.peek());
        assertEquals(model.poll(), queue.poll());
      }
      assertEquals(model.stream().reduce(identity, operation::applyAsLong), queue.fold());
      assertEquals(List.of(model.size(), model.isEmpty()), List.of(queue.size(), queue.isEmpty()));
    }
  }

  @Property(seed = "1", tries = 50)
  void agreesWithFoldingEveryTime(@ForAll Random random) {
    exercise(FoldQueue.min(), Long.MAX_VALUE, Math::min, random);
    exercise(FoldQueue.max(), Long.MIN_VALUE, Math::max, random);
    exercise(
        new FoldQueue(1L << 32, FoldQueueTest::compose), 1L << 32, FoldQueueTest::compose, random);
  }
}
