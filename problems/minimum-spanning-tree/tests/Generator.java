import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Prints a connected graph: a random tree and further edges, which may be loops or parallel. */
public class Generator {
  // Small weights make ties, and large ones overflow an int.
  private static final int[] MAX_WEIGHTS = {1, 10, 1_000_000_000};
  // Mostly tiny graphs, and some that span several blocks of the solution.
  private static final int[] MAX_SIZES = {6, 12, 100};

  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int maxSize = MAX_SIZES[random.nextInt(MAX_SIZES.length)];
    int n = 1 + random.nextInt(maxSize);
    int m = n - 1 + random.nextInt(maxSize);
    int maxWeight = MAX_WEIGHTS[random.nextInt(MAX_WEIGHTS.length)];

    List<Integer> labels = new ArrayList<>();
    for (int vertex = 0; vertex < n; vertex++) {
      labels.add(vertex);
    }
    List<String> edges = new ArrayList<>();
    Collections.shuffle(labels, random);
    for (int i = 1; i <= m; i++) {
      // The first n - 1 edges join each vertex to an earlier one.
      int a = i < n ? i : random.nextInt(n);
      int b = random.nextInt(Math.min(i, n));
      edges.add(labels.get(a) + " " + labels.get(b) + " " + random.nextInt(maxWeight + 1));
    }
    Collections.shuffle(edges, random);

    System.out.println(n + " " + m);
    for (String edge : edges) {
      System.out.println(edge);
    }
  }
}
