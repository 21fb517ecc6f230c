import java.util.Arrays;

/**
 * Ancestors in a tree, and its subtrees and paths as ranges for a Fenwick or segment tree. Each
 * vertex gets a position such that a subtree is one range, and a path O(log n) of them: the
 * heavy-light decomposition. Other methods take O(log n).
 */
final class RootedTree {
  // By vertex. The root's parent is -1.
  private final int[] parent;
  private final int[] size;
  private final int[] position;
  // The rest is by position. A vertex's largest child comes right after it, and such children make
  // chains. top[p] is where p's chain starts, and above[p] is the parent of that start.
  private final int[] vertexAt;
  private final int[] depth;
  private final int[] top;
  private final int[] above;

  /** The edges' directions do not matter. Throws unless they make a tree. Takes O(n). */
  public RootedTree(Graph tree, int root) {
    int n = tree.vertices();
    Require.index(root, n);
    Require.that(tree.edges() == n - 1, "a tree must have n - 1 edges", tree.edges());
    parent = new int[n];
    size = new int[n];
    position = new int[n];
    vertexAt = new int[n];
    depth = new int[n];
    top = new int[n];
    above = new int[n];
    int[] largestChild = new int[n];
    int[] order = peel(degrees(tree), largestChild, root);
    parent[root] = -1;
    size[root]++;
    vertexAt[0] = root;
    int[] end = new int[n];
    end[root] = n;
    for (int i = n - 2; i >= 0; i--) {
      place(order[i], largestChild, end);
    }
  }

  /** The array has each vertex's parent, and -1 for the root. Takes O(n). */
  public static RootedTree ofParents(int[] parents) {
    Graph tree = Graph.directed(parents.length);
    int root = 0;
    for (int v = 0; v < parents.length; v++) {
      if (parents[v] == -1) {
        root = v;
      } else {
        tree.addEdge(parents[v], v);
      }
    }
    return new RootedTree(tree, root);
  }

  /** Returns -1 for the root. Takes O(1). */
  public int parent(int vertex) {
    Require.index(vertex, parent.length);
    return parent[vertex];
  }

  /** Returns the number of edges up to the root. Takes O(1). */
  public int depth(int vertex) {
    return depth[position(vertex)];
  }

  /** The root's is 0, and each vertex comes before all below it. Takes O(1). */
  public int position(int vertex) {
    Require.index(vertex, parent.length);
    return position[vertex];
  }

  /** Takes O(1). */
  public int vertexAt(int position) {
    Require.index(position, parent.length);
    return vertexAt[position];
  }

  /** The subtree has the positions [position(vertex), subtreeEnd(vertex)). Takes O(1). */
  public int subtreeEnd(int vertex) {
    return position(vertex) + size[vertex];
  }

  public int lowestCommonAncestor(int u, int v) {
    int low = position(u);
    int high = position(v);
    // The later of the two is never an ancestor of the other, unless they share a chain.
    while (top[Math.max(low, high)] > Math.min(low, high)) {
      int later = Math.max(low, high);
      low = Math.min(low, high);
      high = above[later];
    }
    return vertexAt[Math.min(low, high)];
  }

  /** Returns the number of edges between the two. */
  public int distance(int u, int v) {
    return depth(u) + depth(v) - 2 * depth(lowestCommonAncestor(u, v));
  }

  /** Returns the vertex so many steps up, or -1 if that is above the root. */
  public int ancestor(int vertex, int steps) {
    Require.that(steps >= 0, "the steps must be 0 or more", steps);
    int wanted = depth(vertex) - steps;
    if (wanted < 0) {
      return -1;
    }
    int at = position[vertex];
    while (depth[top[at]] > wanted) {
      at = above[at];
    }
    return vertexAt[at - (depth[at] - wanted)];
  }

  /**
   * Returns the positions of the path's vertices, as ranges {from, to, from, to...} in no order.
   */
  public int[] path(int u, int v) {
    return ranges(position(u), position(v), 0);
  }

  /** The same without its highest vertex, for values that an edge keeps at its lower end. */
  public int[] edgePath(int u, int v) {
    return ranges(position(u), position(v), 1);
  }

  /**
   * Returns the vertex's second position, 2n - 1 - position(vertex). For an operation whose order
   * matters, keep each value at both positions of one segment tree with 2n elements. Takes O(1).
   */
  public int mirror(int vertex) {
    return 2 * parent.length - 1 - position(vertex);
  }

  /**
   * Returns ranges {from, to, from, to...} that pass the path's vertices in their order from u to
   * v. The way up is by mirror positions, and the way down by positions.
   */
  public int[] orderedPath(int u, int v) {
    return ordered(u, v, 0);
  }

  /**
   * The same for values that an edge keeps at its lower end. The one at the mirror position is for
   * going up, and the other for going down.
   */
  public int[] orderedEdgePath(int u, int v) {
    return ordered(u, v, 1);
  }

  /**
   * Returns the one or two vertices without which no part has more than half of all vertices. Takes
   * O(n).
   */
  public int[] centroids() {
    // They lie on the chain of largest children from the root.
    int n = parent.length;
    int at = 0;
    while (at + 1 < n && 2L * size[vertexAt[at + 1]] > n) {
      at++;
    }
    boolean splitsEvenly = at + 1 < n && 2L * size[vertexAt[at + 1]] == n;
    return Arrays.copyOfRange(vertexAt, at, splitsEvenly ? at + 2 : at + 1);
  }

  private int[] ordered(int u, int v, int skipped) {
    int highest = position[lowestCommonAncestor(u, v)];
    // Both list their ranges from the bottom up.
    int[] up = ranges(position[u], highest, 1);
    int[] down = ranges(position[v], highest, skipped);
    int[] ranges = new int[up.length + down.length];
    for (int i = 0; i < up.length; i++) {
      ranges[i] = 2 * parent.length - up[i ^ 1];
    }
    for (int i = 0; i < down.length; i++) {
      ranges[ranges.length - 1 - i] = down[i ^ 1];
    }
    return ranges;
  }

  private int[] ranges(int first, int second, int skipped) {
    int[] ranges = new int[16];
    int length = 0;
    int low = Math.min(first, second);
    int high = Math.max(first, second);
    while (top[high] > low) {
      ranges = length + 4 > ranges.length ? Arrays.copyOf(ranges, 2 * ranges.length) : ranges;
      ranges[length++] = top[high];
      ranges[length++] = high + 1;
      int next = above[high];
      high = Math.max(low, next);
      low = Math.min(low, next);
    }
    ranges[length++] = low + skipped;
    ranges[length++] = high + 1;
    return Arrays.copyOf(ranges, length);
  }

  // The steps of each loop are a method, which a JVM compiles much sooner than the loop itself.

  /** Also leaves in parent[v] the xor of v's neighbours, which is the last one once the rest go. */
  private int[] degrees(Graph tree) {
    int[] degree = new int[parent.length];
    for (int edge = tree.edges() - 1; edge >= 0; edge--) {
      join(tree, edge, degree);
    }
    return degree;
  }

  private void join(Graph tree, int edge, int[] degree) {
    int u = tree.from(edge);
    int v = tree.to(edge);
    degree[u]++;
    degree[v]++;
    parent[u] ^= v;
    parent[v] ^= u;
  }

  /** Takes leaves off until only the root is left, and returns them in that order. */
  private int[] peel(int[] degree, int[] largestChild, int root) {
    int[] order = new int[degree.length - 1];
    int length = 0;
    degree[root] = Integer.MAX_VALUE;
    for (int start = degree.length - 1; start >= 0; start--) {
      length = peelFrom(start, degree, largestChild, order, length);
    }
    Require.that(length == order.length, "a tree must be connected");
    return order;
  }

  /** A parent that becomes a leaf goes too, unless its turn is still to come. */
  private int peelFrom(int start, int[] degree, int[] largestChild, int[] order, int before) {
    int length = before;
    for (int leaf = start; leaf >= start && degree[leaf] == 1; leaf = parent[leaf]) {
      int up = parent[leaf];
      order[length++] = leaf;
      degree[leaf] = 0;
      degree[up]--;
      parent[up] ^= leaf;
      size[up] += ++size[leaf];
      largestChild[up] = Math.max(largestChild[up], size[leaf]);
    }
    return length;
  }

  /** The light children of v fill its range from the end, down to end[v] so far. */
  private void place(int child, int[] largestChild, int[] end) {
    int up = position[parent[child]];
    boolean heavy = size[child] == largestChild[parent[child]];
    if (heavy) {
      largestChild[parent[child]] = 0;
    } else {
      end[parent[child]] -= size[child];
    }
    int at = heavy ? up + 1 : end[parent[child]];
    position[child] = at;
    end[child] = at + size[child];
    vertexAt[at] = child;
    depth[at] = depth[up] + 1;
    top[at] = heavy ? top[up] : at;
    above[at] = heavy ? above[up] : up;
  }
}
