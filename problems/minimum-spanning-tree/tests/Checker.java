import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.regex.Pattern;

/**
 * Accepts any minimum spanning tree, with its edges in any order. It finds the least weight itself,
 * by Prim's algorithm. Run as: Checker INPUT OUTPUT ANSWER.
 */
public class Checker {
  private static final int ACCEPTED = 0;
  private static final int WRONG_ANSWER = 1;
  private static final int PRESENTATION_ERROR = 2;
  private static final int FAIL = 3;

  private static final int MAX_SIZE = 500_000;
  private static final int MAX_WEIGHT = 1_000_000_000;
  private static final long NOT_CONNECTED = -1;

  public static void main(String[] args) {
    System.exit(judge(args));
  }

  private static int judge(String[] args) {
    if (args.length < 3) {
      System.err.println("usage: Checker INPUT OUTPUT ANSWER");
      return FAIL;
    }
    try (Numbers input = new Numbers(args[0], "input", FAIL);
        Numbers output = new Numbers(args[1], "output", PRESENTATION_ERROR);
        Numbers answer = new Numbers(args[2], "answer", FAIL)) {
      check(input, output, answer);
      System.err.println("a minimum spanning tree");
      return ACCEPTED;
    } catch (Rejection e) {
      System.err.println(e.getMessage());
      return e.exitCode;
    } catch (IOException e) {
      System.err.println("cannot read " + e.getMessage());
      return FAIL;
    }
  }

  private static void check(Numbers input, Numbers output, Numbers answer)
      throws IOException, Rejection {
    int n = input.next(1, MAX_SIZE, FAIL);
    int m = input.next(n - 1, MAX_SIZE, FAIL);
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < m; i++) {
      int a = input.next(0, n - 1, FAIL);
      int b = input.next(0, n - 1, FAIL);
      edges.add(new Edge(a, b, input.next(0, MAX_WEIGHT, FAIL)));
    }
    long least = leastWeight(n, edges);
    if (least == NOT_CONNECTED) {
      throw new Rejection(FAIL, "the input's graph is not connected");
    }
    if (answer.hasNext() && answer.next() != least) {
      throw new Rejection(FAIL, "the answer's total is not the least weight, " + least);
    }

    long claimed = output.next();
    List<Edge> tree = new ArrayList<>();
    for (int i = 0; i < n - 1; i++) {
      tree.add(edges.get(output.next(0, m - 1, WRONG_ANSWER)));
    }
    output.expectEnd();

    // n - 1 edges that connect n vertices are a tree, and so their own minimum spanning tree.
    long weight = leastWeight(n, tree);
    if (weight == NOT_CONNECTED) {
      throw new Rejection(WRONG_ANSWER, "the edges are no tree: they repeat or form a cycle");
    }
    if (weight != claimed) {
      throw new Rejection(WRONG_ANSWER, "the edges weigh " + weight + ", not " + claimed);
    }
    if (weight != least) {
      throw new Rejection(WRONG_ANSWER, "the tree weighs " + weight + "; the least is " + least);
    }
  }

  /** Grows a tree from vertex 0, always by the lightest edge that leaves it. */
  private static long leastWeight(int n, List<Edge> edges) {
    List<List<Edge>> edgesAt = new ArrayList<>();
    for (int vertex = 0; vertex < n; vertex++) {
      edgesAt.add(new ArrayList<>(2));
    }
    for (Edge edge : edges) {
      edgesAt.get(edge.a).add(edge);
      edgesAt.get(edge.b).add(edge);
    }
    // inTree[v] says that vertex v has been reached.
    boolean[] inTree = new boolean[n];
    PriorityQueue<Edge> frontier = new PriorityQueue<>(Comparator.comparingInt(e -> e.weight));
    inTree[0] = true;
    frontier.addAll(edgesAt.get(0));
    int reached = 1;
    long total = 0;
    while (!frontier.isEmpty()) {
      Edge edge = frontier.remove();
      int vertex = inTree[edge.a] ? edge.b : edge.a;
      if (!inTree[vertex]) {
        inTree[vertex] = true;
        frontier.addAll(edgesAt.get(vertex));
        reached++;
        total += edge.weight;
      }
    }
    return reached == n ? total : NOT_CONNECTED;
  }

  private static final class Edge {
    final int a;
    final int b;
    final int weight;

    Edge(int a, int b, int weight) {
      this.a = a;
      this.b = b;
      this.weight = weight;
    }
  }

  /** The end of a check that does not accept. */
  private static final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    final int exitCode;

    Rejection(int exitCode, String message) {
      super(message);
      this.exitCode = exitCode;
    }
  }

  /** Reads a file of integers. It keeps one short token at a time, whatever the file holds. */
  private static final class Numbers implements AutoCloseable {
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]{0,17}");
    private static final int MAX_TOKEN = 20;

    private final InputStream in;
    private final String name;
    private final int exitCodeIfMalformed;
    private int lookahead;

    Numbers(String path, String name, int exitCodeIfMalformed) throws IOException {
      this.in = new BufferedInputStream(new FileInputStream(path));
      this.name = name;
      this.exitCodeIfMalformed = exitCodeIfMalformed;
      lookahead = in.read();
    }

    boolean hasNext() throws IOException {
      while (isSpace(lookahead)) {
        lookahead = in.read();
      }
      return lookahead >= 0;
    }

    long next() throws IOException, Rejection {
      if (!hasNext()) {
        throw new Rejection(exitCodeIfMalformed, "the " + name + " has too few numbers");
      }
      StringBuilder token = new StringBuilder();
      while (lookahead >= 0 && !isSpace(lookahead) && token.length() < MAX_TOKEN) {
        token.append(lookahead > ' ' && lookahead <= '~' ? (char) lookahead : '?');
        lookahead = in.read();
      }
      if (!INTEGER.matcher(token).matches()) {
        throw new Rejection(
            exitCodeIfMalformed, "the " + name + " has " + token + " where an integer belongs");
      }
      return Long.parseLong(token.toString());
    }

    int next(int min, int max, int exitCodeIfOutside) throws IOException, Rejection {
      long value = next();
      if (value < min || value > max) {
        throw new Rejection(
            exitCodeIfOutside, "the " + name + " has " + value + ", outside " + min + " to " + max);
      }
      return (int) value;
    }

    void expectEnd() throws IOException, Rejection {
      if (hasNext()) {
        throw new Rejection(exitCodeIfMalformed, "the " + name + " goes on after its last number");
      }
    }

    private static boolean isSpace(int c) {
      return c == ' ' || c == '\t' || c == '\r' || c == '\n';
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
