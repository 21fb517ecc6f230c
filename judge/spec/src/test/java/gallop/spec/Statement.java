package gallop.spec;

import java.util.HashSet;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Inputs as statements describe them, each with a spec and with a check that knows nothing of
 * specs.
 */
enum Statement {
  QUERIES(
      "n q / x[n] / q times: 1 k u or 2 a b / 1 <= n, q <= 300 / 1 <= x, u <= 1e9 / 1 <= k <= n / 1 <= a <= b <= n") {
    @Override
    void read(Scanner in) {
      long n = next(in, 1, 300);
      long q = next(in, 1, 300);
      array(in, n, 1, 1_000_000_000);
      for (long i = 0; i < q; i++) {
        boolean update = next(in, 1, 2) == 1;
        long first = next(in, 1, n);
        next(in, update ? 1 : first, update ? 1_000_000_000 : n);
      }
    }
  },
  TREES(
      "t / t times: /   n /   s /   n-1 times: u v / 1 <= t <= 20 / 1 <= n <= 200 / sum n <= 200"
          + " / s is string of \"RB\" / |s| = n / 1 <= u, v <= n / u v is tree") {
    @Override
    void read(Scanner in) {
      long room = 200;
      for (long t = next(in, 1, 20); t > 0; t--) {
        int n = (int) next(in, 1, room);
        room -= n;
        in.next("[RB]{" + n + "}");
        boolean[][] reach = closure(arcs(in, n, n - 1), true);
        require(IntStream.range(0, n).allMatch(v -> reach[0][v]));
      }
    }
  },
  CONNECTED_GRAPH(
      "n m / m times: u v / 1 <= n <= 30 / 0 <= m <= 400 / 1 <= u, v <= n / u v is simple, connected") {
    @Override
    void read(Scanner in) {
      int n = (int) next(in, 1, 30);
      int[][] arcs = arcs(in, n, next(in, 0, 400));
      boolean[][] reach = closure(arcs, true);
      for (int u = 0; u < n; u++) {
        for (int v = 0; v < n; v++) {
          require(reach[u][v] && arcs[u][v] + arcs[v][u] <= 1);
        }
      }
    }
  },
  ROOTED_DAG(
      "n m / m times: u v / 2 <= n <= 30 / 1 <= m <= 99 / 1 <= u, v <= n / u v is directed, acyclic, connected") {
    @Override
    void read(Scanner in) {
      int n = (int) next(in, 2, 30);
      int[][] arcs = arcs(in, n, next(in, 1, 99));
      boolean[][] reach = closure(arcs, false);
      for (int u = 0; u < n; u++) {
        for (int v = 0; v < n; v++) {
          require(reach[0][v] && !(arcs[u][v] > 0 && reach[v][u]));
        }
      }
    }
  },
  MAZES(
      "until 0 0: /   n m /   n times: row / i <= 9 / 1 <= n, m <= 20 / sum n*m <= 300"
          + " / row is string of \".#\" / |row| = m / row has one \"A\" \"B\"") {
    @Override
    void read(Scanner in) {
      long cells = 0;
      int mazes = 0;
      for (long n = next(in, 1, 20); n > 0; n = next(in, 0, 20), mazes++) {
        long m = next(in, 1, 20);
        cells += n * m;
        StringBuilder maze = new StringBuilder();
        for (long row = 0; row < n; row++) {
          maze.append(in.next(".{" + m + "}"));
        }
        require(maze.toString().replaceAll("[.#]", "").matches("AB|BA"));
      }
      require(next(in, 0, 0) == 0 && cells <= 300 && mazes <= 9);
    }
  },
  ARRAYS(
      "n k / p[n] / a[n] / b[n] / 1 <= k <= n <= 200 / n % 2 = 0 / p is permutation / |a|, |b| <= 1e18"
          + " / a is sorted, distinct / a < b") {
    @Override
    void read(Scanner in) {
      long n = next(in, 1, 200);
      require(
          n % 2 == 0
              && next(in, 1, n) > 0
              && LongStream.of(array(in, n, 1, n)).distinct().count() == n);
      long most = 1_000_000_000_000_000_000L;
      long[] a = array(in, n, -most, most);
      for (int i = 0; i < n; i++) {
        require(next(in, -most, most) > a[i] && (i == 0 || a[i - 1] < a[i]));
      }
    }
  },
  POINTS("n / n times: x y / 1 <= n <= 200 / |x|, |y| <= 7 / x y is distinct") {
    @Override
    void read(Scanner in) {
      Set<List<Long>> points = new HashSet<>();
      for (long n = next(in, 1, 200); n > 0; n--) {
        require(points.add(List.of(next(in, -7, 7), next(in, -7, 7))));
      }
    }
  };

  final String spec;

  Statement(String spec) {
    this.spec = spec;
  }

  /** Throws at the first thing that is wrong. */
  abstract void read(Scanner in);

  boolean allows(String input) {
    try (Scanner in = new Scanner(input)) {
      read(in);
      return !in.hasNext();
    } catch (NoSuchElementException e) {
      return false;
    }
  }

  private static void require(boolean holds) {
    if (!holds) {
      throw new NoSuchElementException();
    }
  }

  private static long next(Scanner in, long least, long most) {
    long value = in.nextLong();
    require(least <= value && value <= most);
    return value;
  }

  private static long[] array(Scanner in, long length, long least, long most) {
    return LongStream.range(0, length).map(i -> next(in, least, most)).toArray();
  }

  /** How many lead from each vertex to each. */
  private static int[][] arcs(Scanner in, int vertices, long count) {
    int[][] arcs = new int[vertices][vertices];
    for (long i = 0; i < count; i++) {
      arcs[(int) next(in, 1, vertices) - 1][(int) next(in, 1, vertices) - 1]++;
    }
    return arcs;
  }

  private static boolean[][] closure(int[][] arcs, boolean bothWays) {
    int n = arcs.length;
    boolean[][] reach = new boolean[n][n];
    for (int u = 0; u < n; u++) {
      for (int v = 0; v < n; v++) {
        reach[u][v] = u == v || arcs[u][v] > 0 || (bothWays && arcs[v][u] > 0);
      }
    }
    for (int via = 0; via < n; via++) {
      for (int u = 0; u < n; u++) {
        for (int v = 0; v < n && reach[u][via]; v++) {
          reach[u][v] |= reach[via][v];
        }
      }
    }
    return reach;
  }
}
