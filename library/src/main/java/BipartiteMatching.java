import java.util.Arrays;

/**
 * The most pairs of a left and a right vertex that edges allow, with no vertex in two. Each side is
 * numbered from 0. This is Hopcroft and Karp's algorithm. Other methods take amortised O(1).
 */
final class BipartiteMatching {
  private final Graph graph;
  // Each vertex's partner on the other side, or -1.
  private final int[] ofLeft;
  private final int[] ofRight;
  private int pairs;
  // For a left vertex: the fewest pairs that must part to free it, or -1 once it is of no use in
  // this round; and its first arc that has not been tried.
  private final int[] level;
  private int[] nextArc;
  // Serves as the queue of one search, and as the path of the other.
  private final int[] trail;
  private int[] starts;
  private int[] targets;

  /** The arguments are the numbers of vertices on the two sides. Takes O(n). */
  public BipartiteMatching(int left, int right) {
    graph = Graph.directed(Math.max(Require.size(left), Require.size(right)));
    ofLeft = new int[left];
    ofRight = new int[right];
    level = new int[left];
    trail = new int[left];
    Arrays.fill(ofLeft, -1);
    Arrays.fill(ofRight, -1);
  }

  public void addEdge(int left, int right) {
    Require.index(left, ofLeft.length);
    Require.index(right, ofRight.length);
    graph.addEdge(left, right);
  }

  /**
   * Returns the number of pairs. After further edges, it goes on from the pairs that it has. Takes
   * O(n + m sqrt(n)).
   */
  public int solve() {
    starts = graph.starts();
    targets = graph.targets();
    for (int before = -1; before < pairs; ) {
      before = pairs;
      layer();
      nextArc = starts.clone();
      for (int left = 0; left < ofLeft.length; left++) {
        pairs += ofLeft[left] < 0 && augment(left) ? 1 : 0;
      }
    }
    return pairs;
  }

  /** Returns -1 if it has none. */
  public int partnerOfLeft(int left) {
    Require.index(left, ofLeft.length);
    return ofLeft[left];
  }

  /** Returns -1 if it has none. */
  public int partnerOfRight(int right) {
    Require.index(right, ofRight.length);
    return ofRight[right];
  }

  private void layer() {
    int length = 0;
    for (int left = 0; left < ofLeft.length; left++) {
      level[left] = ofLeft[left] < 0 ? 0 : -1;
      if (ofLeft[left] < 0) {
        trail[length++] = left;
      }
    }
    for (int turn = 0; turn < length; turn++) {
      length = spread(trail[turn], length);
    }
  }

  private int spread(int left, int queued) {
    int length = queued;
    for (int arc = starts[left]; arc < starts[left + 1]; arc++) {
      int rival = ofRight[targets[arc]];
      if (rival >= 0 && level[rival] < 0) {
        level[rival] = level[left] + 1;
        trail[length++] = rival;
      }
    }
    return length;
  }

  /** Looks for a chain in which each takes the next one's partner, and the last a free vertex. */
  private boolean augment(int root) {
    trail[0] = root;
    for (int depth = 0; depth >= 0; ) {
      int left = trail[depth];
      if (nextArc[left] == starts[left + 1]) {
        level[left] = -1;
        depth--;
        continue;
      }
      int rival = ofRight[targets[nextArc[left]++]];
      if (rival < 0) {
        shiftPartners(depth);
        return true;
      } else if (level[rival] == depth + 1) {
        trail[++depth] = rival;
      }
    }
    return false;
  }

  private void shiftPartners(int last) {
    for (int depth = 0; depth <= last; depth++) {
      int left = trail[depth];
      ofLeft[left] = targets[nextArc[left] - 1];
      ofRight[ofLeft[left]] = left;
      level[left] = -1;
    }
  }
}
