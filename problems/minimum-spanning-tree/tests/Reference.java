import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.StringJoiner;

/** The textbook Kruskal: a bubble sort, and a list of trees that is searched and concatenated. */
public class Reference {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    int n = in.nextInt();
    Edge[] edges = new Edge[in.nextInt()];
    for (int i = 0; i < edges.length; i++) {
      edges[i] = new Edge(i, in.nextInt(), in.nextInt(), in.nextInt());
    }
    bubbleSort(edges);

    // Each tree is the list of its vertices.
    List<List<Integer>> trees = new ArrayList<>();
    for (int vertex = 0; vertex < n; vertex++) {
      trees.add(new ArrayList<>());
      trees.get(vertex).add(vertex);
    }
    long total = 0;
    StringJoiner chosen = new StringJoiner(" ");
    for (Edge edge : edges) {
      int first = treeOf(trees, edge.a);
      int second = treeOf(trees, edge.b);
      if (first != second) {
        trees.get(first).addAll(trees.get(second));
        trees.remove(second);
        total += edge.weight;
        chosen.add(Integer.toString(edge.index));
      }
    }
    System.out.println(total);
    System.out.println(chosen);
  }

  private static void bubbleSort(Edge[] edges) {
    for (int unsorted = edges.length; unsorted > 1; unsorted--) {
      for (int i = 1; i < unsorted; i++) {
        if (edges[i - 1].weight > edges[i].weight) {
          Edge heavier = edges[i - 1];
          edges[i - 1] = edges[i];
          edges[i] = heavier;
        }
      }
    }
  }

  private static int treeOf(List<List<Integer>> trees, int vertex) {
    int tree = 0;
    while (!trees.get(tree).contains(vertex)) {
      tree++;
    }
    return tree;
  }

  private static final class Edge {
    final int index;
    final int a;
    final int b;
    final int weight;

    Edge(int index, int a, int b, int weight) {
      this.index = index;
      this.a = a;
      this.b = b;
      this.weight = weight;
    }
  }
}
