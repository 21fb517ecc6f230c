import java.math.BigInteger;
import java.util.Arrays;

/**
 * Exact answers about points in the plane, whose coordinates may be any long. Beyond 2^30 either
 * way they take a slower path. The y axis points up. Other methods take O(1).
 */
final class Geometry {
  private static final long QUICK = 1L << 30;

  private Geometry() {}

  /** Returns 1 if the way from a over b to c turns left, -1 if right, and 0 if they are in line. */
  public static int orientation(long ax, long ay, long bx, long by, long cx, long cy) {
    long spread =
        (ax + QUICK) | (ay + QUICK) | (bx + QUICK) | (by + QUICK) | (cx + QUICK) | (cy + QUICK);
    if (spread >>> 31 == 0) {
      return Long.signum((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
    }
    return minus(bx, ax).multiply(minus(cy, ay)).compareTo(minus(by, ay).multiply(minus(cx, ax)));
  }

  /** Whether the segments ab and cd share a point, be it an end. A segment may be one point. */
  public static boolean segmentsIntersect(
      long ax, long ay, long bx, long by, long cx, long cy, long dx, long dy) {
    return overlap(ax, bx, cx, dx)
        && overlap(ay, by, cy, dy)
        && orientation(ax, ay, bx, by, cx, cy) * orientation(ax, ay, bx, by, dx, dy) <= 0
        && orientation(cx, cy, dx, dy, ax, ay) * orientation(cx, cy, dx, dy, bx, by) <= 0;
  }

  /**
   * Returns the indices of the convex hull's corners: counterclockwise from the leftmost, and of
   * those the lowest. It leaves out repeats, and points that only lie on a side. Takes O(n).
   */
  public static int[] convexHull(long[] x, long[] y) {
    Require.that(x.length == y.length, "each x must have one y");
    int[] order = RadixSort.order(x);
    // Of the points with one x, only the lowest and the highest can be corners. The way leads over
    // the lowest from left to right, and back over the highest.
    int[] way = new int[2 * x.length + 1];
    int columns = findColumns(x, y, order, way);
    if (columns == 0) {
      return new int[0];
    }
    System.arraycopy(way, 2 * x.length - columns, way, columns, columns);
    way[2 * columns] = way[0];
    int length = 1;
    for (int i = 1, kept = 1; i <= 2 * columns; i++) {
      length = extend(x, y, way, kept, length, way[i]);
      // The way back must not undo the way there.
      kept = i == columns - 1 ? length : kept;
    }
    return Arrays.copyOf(way, Math.max(1, length - 1));
  }

  /**
   * Puts the lowest points at the way's start, and the highest, reversed, before its last place.
   */
  private static int findColumns(long[] x, long[] y, int[] order, int[] way) {
    int columns = 0;
    for (int point : order) {
      int top = way.length - 1 - columns;
      if (columns == 0 || x[point] != x[way[top]]) {
        way[columns++] = point;
        way[top - 1] = point;
      } else if (y[point] < y[way[columns - 1]]) {
        way[columns - 1] = point;
      } else if (y[point] > y[way[top]]) {
        way[top] = point;
      }
    }
    return columns;
  }

  /** Adds a point to hull[0..length), dropping the corners that no longer turn left. */
  private static int extend(long[] x, long[] y, int[] hull, int kept, int length, int point) {
    if (hull[length - 1] == point) {
      return length;
    }
    int end = length;
    for (; end > kept; end--) {
      int a = hull[end - 2];
      int b = hull[end - 1];
      int turn = orientation(x[a], y[a], x[b], y[b], x[point], y[point]);
      // If all points have one x, the way turns right round at the highest.
      if (turn > 0 || a == point) {
        break;
      }
    }
    hull[end] = point;
    return end + 1;
  }

  private static boolean overlap(long a, long b, long c, long d) {
    return Math.max(Math.min(a, b), Math.min(c, d)) <= Math.min(Math.max(a, b), Math.max(c, d));
  }

  private static BigInteger minus(long a, long b) {
    return BigInteger.valueOf(a).subtract(BigInteger.valueOf(b));
  }
}
