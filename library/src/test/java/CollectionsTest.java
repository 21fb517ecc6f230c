import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/**
 * Each collection against the JDK's, on few values so that they repeat, the extremes among them.
 */
class CollectionsTest {
  private static long value(Random random, int spread) {
    long small = random.nextInt(spread);
    return switch (random.nextInt(8)) {
      case 0 -> Long.MAX_VALUE - small;
      case 1 -> Long.MIN_VALUE + small;
      default -> small - spread / 2;
    };
  }

  @Property(seed = "1", tries = 50)
  void listsAndTheHeap(@ForAll Random random) {
    IntList ints = new IntList();
    LongList longs = new LongList();
    LongHeap heap = new LongHeap();
    List<Long> list = new ArrayList<>();
    PriorityQueue<Long> queue = new PriorityQueue<>();
    for (int step = 0; step < 300; step++) {
      long value = value(random, 40);
      if (list.isEmpty() || random.nextInt(5) < 3) {
        ints.add((int) value);
        longs.add(value);
        list.add(value);
        heap.add(value, (int) ~value);
        queue.add(value);
        int index = random.nextInt(list.size());
        ints.set(index, ints.get(index) + 1);
        longs.set(index, longs.get(index) + 1);
        list.set(index, list.get(index) + 1);
      } else {
        long last = list.remove(list.size() - 1);
        assertEquals(List.of((int) last, last), List.of(ints.removeLast(), longs.removeLast()));
        assertEquals((int) ~queue.peek(), heap.peekItem());
        assertEquals(queue.poll(), heap.poll());
      }
    }
    assertArrayEquals(list.stream().mapToLong(x -> x).toArray(), longs.toArray());
    assertArrayEquals(list.stream().mapToInt(Long::intValue).toArray(), ints.toArray());
    assertEquals(String.join(" ", list.stream().map(String::valueOf).toList()), longs.toString());
    assertEquals(queue.size(), heap.size());
  }

  @Property(seed = "1", tries = 100)
  void theMap(@ForAll @IntRange(min = 1, max = 200) int spread, @ForAll Random random) {
    LongMap map = new LongMap(random.nextInt(3));
    Map<Long, Long> model = new TreeMap<>();
    for (int step = 0; step < 600; step++) {
      long key = value(random, spread);
      assertEquals(model.containsKey(key), map.containsKey(key));
      assertEquals(model.getOrDefault(key, -7L), map.getOrDefault(key, -7));
      switch (random.nextInt(3)) {
        case 0 -> assertEquals(model.remove(key) != null, map.remove(key));
        case 1 -> assertEquals(model.merge(key, 3L, Long::sum), map.add(key, 3));
        default -> {
          model.put(key, (long) step);
          map.put(key, step);
        }
      }
    }
    assertArrayEquals(model.keySet().stream().mapToLong(x -> x).toArray(), map.keys());
  }

  /** It grows to several blocks, and shrinks until they are gone. */
  @Property(seed = "1", tries = 20)
  void theMultiset(@ForAll @IntRange(min = 1, max = 3000) int spread, @ForAll Random random) {
    LongMultiset set = new LongMultiset();
    List<Long> sorted = new ArrayList<>();
    for (int step = 0; step < 1200 || !sorted.isEmpty(); step++) {
      long value = value(random, spread);
      int below = (int) sorted.stream().filter(x -> x < value).count();
      int upTo = below + Collections.frequency(sorted, value);
      assertEquals(
          List.of(below, upTo - below, sorted.size()),
          List.of(set.rank(value), set.count(value), set.size()));
      assertEquals(upTo > 0 ? sorted.get(upTo - 1) : 77, set.floor(value, 77));
      assertEquals(below < sorted.size() ? sorted.get(below) : 77, set.ceiling(value, 77));
      if (random.nextInt(10) < (step < 1200 ? 9 : 1)) {
        sorted.add(below, value);
        set.add(value);
      } else if (step % 3 == 0 || sorted.isEmpty()) {
        assertEquals(sorted.remove((Long) value), set.remove(value));
      } else {
        int rank = Math.min(below, sorted.size() - 1);
        assertEquals(sorted.get(rank), set.get(rank));
        assertTrue(set.remove(sorted.remove(rank)));
      }
    }
    assertTrue(set.isEmpty());
  }

  @Property(seed = "1", tries = 200)
  void searchesAndCompression(@ForAll @IntRange(max = 70) int n, @ForAll Random random) {
    long[] values = LongStream.generate(() -> value(random, 9)).limit(n).toArray();
    long[] sorted = Arrays.stream(values).sorted().toArray();
    int[] ints = Arrays.stream(values).mapToInt(x -> (int) x).sorted().toArray();
    long wanted = value(random, 9);
    assertEquals(
        Arrays.stream(sorted).filter(x -> x < wanted).count(),
        Sequences.lowerBound(sorted, wanted));
    assertEquals(
        Arrays.stream(sorted).filter(x -> x <= wanted).count(),
        Sequences.upperBound(sorted, wanted));
    assertEquals(
        Arrays.stream(ints).filter(x -> x < wanted).count(), Sequences.lowerBound(ints, wanted));
    assertEquals(
        Arrays.stream(ints).filter(x -> x <= wanted).count(), Sequences.upperBound(ints, wanted));
    long[] distinct = Sequences.distinct(values);
    assertArrayEquals(Arrays.stream(sorted).distinct().toArray(), distinct);
    int[] ranks = Sequences.compress(values);
    assertArrayEquals(values, Arrays.stream(ranks).mapToLong(rank -> distinct[rank]).toArray());
    assertArrayEquals(
        IntStream.rangeClosed(0, distinct.length)
            .mapToObj(label -> IntStream.range(0, n).filter(i -> ranks[i] == label).toArray())
            .toArray(),
        Sequences.groups(ranks, distinct.length + 1));
  }

  @Property(seed = "1", tries = 40)
  void permutationsAreTheNumbersWithThoseDigits(
      @ForAll @IntRange(max = 5) int n, @ForAll Random random) {
    int[] digits = random.ints(n, 0, 4).sorted().toArray();
    int[] current = digits.clone();
    boolean more = true;
    for (int number = 0; number < 1 << (2 * n); number++) {
      int all = number;
      int[] next = IntStream.range(0, n).map(i -> (all >> (2 * (n - 1 - i))) & 3).toArray();
      if (Arrays.equals(digits, Arrays.stream(next).sorted().toArray())) {
        assertTrue(more);
        assertArrayEquals(next, current);
        more = Sequences.nextPermutation(current);
      }
    }
    assertFalse(more);
    assertArrayEquals(digits, current);
  }

  @Test
  void whatIsNotThereIsRefused() {
    assertThrows(NoSuchElementException.class, () -> new IntList().removeLast());
    assertThrows(IndexOutOfBoundsException.class, () -> new LongList().get(0));
    assertThrows(NoSuchElementException.class, () -> new LongHeap().poll());
    assertThrows(IndexOutOfBoundsException.class, () -> new LongMultiset().get(0));
    assertThrows(IllegalArgumentException.class, () -> new LongMap(-1));
  }
}
