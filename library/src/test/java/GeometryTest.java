import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Points of a small grid, where all special cases are common, stretched as far as a long goes. */
class GeometryTest {
  private static final long[] SCALES = {
    1, 1 << 29, (1 << 29) - 1, 3_037_000_499L, Long.MAX_VALUE / 2
  };

  private static long[] point(Random random) {
    return random.longs(2, -2, 3).toArray();
  }

  private static int turn(long[] a, long[] b, long[] c) {
    return Long.signum(a[0] * (b[1] - c[1]) + b[0] * (c[1] - a[1]) + c[0] * (a[1] - b[1]));
  }

  private static boolean liesOn(long[] p, long[] a, long[] b) {
    return turn(a, b, p) == 0 && (a[0] - p[0]) * (b[0] - p[0]) + (a[1] - p[1]) * (b[1] - p[1]) <= 0;
  }

  @Property(seed = "1", tries = 3000)
  void turnsAndCrossings(@ForAll Random random) {
    long[] a = point(random);
    long[] b = point(random);
    long[] c = point(random);
    long[] d = point(random);
    long s = SCALES[random.nextInt(SCALES.length)];
    assertEquals(
        turn(a, b, c),
        Geometry.orientation(s * a[0], s * a[1], s * b[0], s * b[1], s * c[0], s * c[1]));
    boolean cross = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
    assertEquals(
        cross || liesOn(a, c, d) || liesOn(b, c, d) || liesOn(c, a, b) || liesOn(d, a, b),
        Geometry.segmentsIntersect(
            s * a[0], s * a[1], s * b[0], s * b[1], s * c[0], s * c[1], s * d[0], s * d[1]));
  }

  @Test
  void theLeastTurnShowsOnTheLongestLine() {
    long most = Long.MAX_VALUE;
    assertEquals(
        1, Geometry.orientation(Long.MIN_VALUE, Long.MIN_VALUE, most, most, most - 1, most));
  }

  @Property(seed = "1", tries = 2000)
  void theHullIsThatOfGiftWrapping(@ForAll Random random) {
    List<long[]> points =
        IntStream.range(0, random.nextInt(random.nextInt(4) == 0 ? 50 : 6))
            .mapToObj(i -> point(random))
            .toList();
    List<long[]> corners = new ArrayList<>();
    points.stream().min(Arrays::compare).ifPresent(corners::add);
    for (int i = 0; i < corners.size(); i++) {
      long[] here = corners.get(i);
      long[] next = here;
      for (long[] point : points) {
        next = turn(here, next, point) < 0 || liesOn(next, here, point) ? point : next;
      }
      if (!Arrays.equals(next, corners.get(0))) {
        corners.add(next);
      }
    }
    long scale = SCALES[random.nextInt(SCALES.length)];
    int[] hull =
        Geometry.convexHull(
            points.stream().mapToLong(p -> scale * p[0]).toArray(),
            points.stream().mapToLong(p -> scale * p[1]).toArray());
    assertArrayEquals(corners.toArray(), Arrays.stream(hull).mapToObj(points::get).toArray());
  }
}
