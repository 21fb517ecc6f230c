import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Each structure for ranges, against a plain array. */
class RangesTest {
  // An affine map modulo 2^32 as one long. Their order matters, as values and as updates.
  private static final long SAME = 1L << 32;

  private static long then(long first, long second) {
    int a = (int) (second >> 32);
    return ((long) (a * (int) (first >> 32)) << 32)
        | ((a * (int) first + (int) second) & 0xFFFFFFFFL);
  }

  private static long fold(
      long[] values, int[] range, long identity, LongBinaryOperator operation) {
    return Arrays.stream(values, range[0], range[1]).reduce(identity, operation);
  }

  private static long sum(long[] values, int from, int to) {
    return Arrays.stream(values, from, to).sum();
  }

  private static int[] range(int n, Random random) {
    return random.ints(2, 0, n + 1).sorted().toArray();
  }

  private static int maxRight(long[] values, int from, long limit) {
    return IntStream.rangeClosed(from, values.length)
        .filter(to -> sum(values, from, to) <= limit)
        .max()
        .orElseThrow();
  }

  private static int minLeft(long[] values, int to, long limit) {
    return IntStream.rangeClosed(0, to)
        .filter(from -> sum(values, from, to) <= limit)
        .min()
        .orElseThrow();
  }

  @Property(seed = "1", tries = 150)
  void sumsAndTheirSearches(@ForAll @IntRange(max = 40) int n, @ForAll Random random) {
    long[] values = random.longs(n, 0, 4).toArray();
    FenwickTree fenwick = new FenwickTree(values);
    SegmentTree tree = SegmentTree.sum(values);
    for (int step = 0; step < 40; step++) {
      int[] range = range(n, random);
      long limit = random.nextInt(2 * n + 1);
      assertEquals(sum(values, range[0], range[1]), fenwick.sum(range[0], range[1]));
      assertEquals(sum(values, range[0], range[1]), tree.query(range[0], range[1]));
      assertEquals(maxRight(values, 0, limit), fenwick.maxPrefix(limit));
      assertEquals(maxRight(values, range[0], limit), tree.maxRight(range[0], s -> s <= limit));
      assertEquals(minLeft(values, range[1], limit), tree.minLeft(range[1], s -> s <= limit));
      if (range[0] < n) {
        values[range[0]] += 2;
        fenwick.add(range[0], 2);
        tree.set(range[0], tree.get(range[0]) + 2);
      }
    }
  }

  @Property(seed = "1", tries = 100)
  void orderIsKeptAndAnyLongIsAValue(@ForAll long[] values, @ForAll Random random) {
    SegmentTree maps = new SegmentTree(values, SAME, RangesTest::then);
    List<SegmentTree> trees = List.of(SegmentTree.min(values), SegmentTree.max(values));
    List<SparseTable> tables =
        List.of(
            SparseTable.min(values),
            SparseTable.max(values),
            new SparseTable(values, (left, right) -> left));
    for (int step = 0; step < 60; step++) {
      int[] range = range(values.length, random);
      long min = fold(values, range, Long.MAX_VALUE, Math::min);
      long max = fold(values, range, Long.MIN_VALUE, Math::max);
      assertEquals(fold(values, range, SAME, RangesTest::then), maps.query(range[0], range[1]));
      assertEquals(
          List.of(min, max), trees.stream().map(t -> t.query(range[0], range[1])).toList());
      if (range[0] < range[1]) {
        assertEquals(
            List.of(min, max, values[range[0]]),
            tables.stream().map(t -> t.query(range[0], range[1])).toList());
      }
    }
  }

  /** The sum of a range, and its first element. An update {a, b} turns x into ax + b. */
  private static final class Affine implements TupleSegmentTree.Rules, LazySegmentTree.Rules {
    @Override
    public void combine(long[] left, long[] right, long[] result) {
      result[0] = left[0] + right[0];
      result[1] = left[1] < 0 ? right[1] : left[1];
    }

    @Override
    public long combine(long left, long right) {
      return left + right;
    }

    @Override
    public void apply(long[] update, long[] value, int length) {
      value[0] = update[0] * value[0] + update[1] * length;
      value[1] = update[0] * value[1] + update[1];
    }

    @Override
    public long apply(long update, long value, int length) {
      return (update >> 32) * value + (long) (int) update * length;
    }

    @Override
    public void compose(long[] earlier, long[] later) {
      earlier[0] *= later[0];
      earlier[1] = earlier[1] * later[0] + later[1];
    }

    @Override
    public long compose(long earlier, long later) {
      return then(earlier, later);
    }
  }

  @Property(seed = "1", tries = 200)
  void updatesOfRangesComeInOrder(@ForAll @IntRange(max = 40) int n, @ForAll Random random) {
    long[] values = new long[n];
    LazySegmentTree lazy = new LazySegmentTree(values, 0, -1, new Affine());
    TupleSegmentTree tuples = new TupleSegmentTree(n, new long[] {0, -1}, new Affine());
    IntStream.range(0, n).forEach(i -> tuples.set(i, 0, 0));
    for (int step = 0; step < 80; step++) {
      int[] range = range(n, random);
      int from = range[0];
      int to = range[1];
      long a = random.nextInt(2);
      long b = random.nextInt(3);
      long limit = random.nextInt(3 * n + 1);
      // One thing a step, as each of them clears pending updates that the others must meet too.
      int kind = random.nextInt(7);
      if (kind == 0) {
        assertEquals(sum(values, from, to), lazy.query(from, to));
        assertArrayEquals(
            new long[] {sum(values, from, to), from < to ? values[from] : -1},
            tuples.query(from, to));
      } else if (kind == 1) {
        assertEquals(maxRight(values, from, limit), lazy.maxRight(from, s -> s <= limit));
        assertEquals(maxRight(values, from, limit), tuples.maxRight(from, s -> s[0] <= limit));
      } else if (kind == 2) {
        assertEquals(minLeft(values, to, limit), lazy.minLeft(to, s -> s <= limit));
        assertEquals(minLeft(values, to, limit), tuples.minLeft(to, s -> s[0] <= limit));
      } else if (kind == 3 && from < n) {
        values[from] = b;
        lazy.set(from, b);
        tuples.set(from, b, b);
        assertEquals(List.of(b, b), List.of(lazy.get(from), tuples.get(from)[0]));
      } else {
        IntStream.range(from, to).forEach(i -> values[i] = a * values[i] + b);
        lazy.update(from, to, (a << 32) | b);
        tuples.update(from, to, a, b);
      }
    }
  }

  @Property(seed = "1", tries = 100)
  void theReadyMadeLazyTreesAdd(@ForAll @IntRange(max = 40) int n, @ForAll Random random) {
    long[] values = random.longs(n, -1L << 50, 1L << 50).toArray();
    List<LazySegmentTree> trees =
        List.of(
            LazySegmentTree.sum(values), LazySegmentTree.min(values), LazySegmentTree.max(values));
    for (int step = 0; step < 30; step++) {
      int[] changed = range(n, random);
      long amount = random.nextInt();
      IntStream.range(changed[0], changed[1]).forEach(i -> values[i] += amount);
      trees.forEach(tree -> tree.update(changed[0], changed[1], amount));
      int[] range = range(n, random);
      assertEquals(
          List.of(
              sum(values, range[0], range[1]),
              fold(values, range, Long.MAX_VALUE, Math::min),
              fold(values, range, Long.MIN_VALUE, Math::max)),
          trees.stream().map(tree -> tree.query(range[0], range[1])).toList());
    }
  }

  @Test
  void aBadArgumentIsNamed() {
    long[] three = new long[3];
    assertEquals(
        "the range [2, 1) is not within [0, 3)",
        assertThrows(IndexOutOfBoundsException.class, () -> SegmentTree.sum(three).query(2, 1))
            .getMessage());
    assertEquals(
        "index 3 is not within [0, 3)",
        assertThrows(IndexOutOfBoundsException.class, () -> new FenwickTree(3).add(3, 1))
            .getMessage());
    assertThrows(IndexOutOfBoundsException.class, () -> SegmentTree.min(three).get(3));
    assertThrows(IndexOutOfBoundsException.class, () -> LazySegmentTree.sum(three).update(0, 4, 1));
    assertThrows(IllegalArgumentException.class, () -> SparseTable.min(three).query(1, 1));
    assertThrows(
        IllegalArgumentException.class, () -> SegmentTree.sum(three).maxRight(0, s -> s > 0));
    assertThrows(IllegalArgumentException.class, () -> new FenwickTree(-1));
    assertThrows(
        IllegalArgumentException.class,
        () -> new TupleSegmentTree(1, three, new Affine()).set(0, 1));
  }
}
