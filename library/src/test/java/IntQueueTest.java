import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayDeque;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class IntQueueTest {
  @Property(seed = "1", tries = 200)
  void agreesWithArrayDeque(@ForAll Random random, @ForAll @IntRange(min = 30, max = 90) int adds) {
    IntQueue queue = new IntQueue();
    Queue<Integer> model = new ArrayDeque<>();
    for (int step = 0; step < 500; step++) {
      int percent = random.nextInt(100);
      if (percent == 0) {
        queue.clear();
        model.clear();
      } else if (percent <= adds) {
        int value = random.nextInt();
        queue.add(value);
        model.add(value);
      } else if (model.isEmpty()) {
        assertThrows(NoSuchElementException.class, queue::peek);
        assertThrows(NoSuchElementException.class, queue::poll);
      } else {
        assertEquals(model.element(), queue.peek());
        assertEquals(model.remove(), queue.poll());
      }
      assertEquals(model.size(), queue.size());
      assertEquals(model.isEmpty(), queue.isEmpty());
    }
  }
}
