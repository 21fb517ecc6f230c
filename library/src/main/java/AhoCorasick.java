/**
 * Finds many patterns in a text at once. It walks the Trie of the patterns: after each letter it is
 * at the node of the longest prefix with which the text so far ends. A walk starts at Trie.ROOT.
 * Other methods take O(1).
 */
final class AhoCorasick {
  private final Trie trie = new Trie();
  private final int[] nodeOfPattern;
  // A link leads to a shorter prefix, so it points backwards in this order.
  private final int[] byDepth;
  private final int[] links;
  private final int[] matches;
  // A pattern's index plus 1, or 0 for none.
  private final int[] longest;

  /** The patterns may repeat, and may have any letters. Takes O(their total length). */
  public AhoCorasick(String... patterns) {
    nodeOfPattern = new int[patterns.length];
    for (int i = 0; i < patterns.length; i++) {
      nodeOfPattern[i] = trie.add(patterns[i]);
    }
    links = new int[trie.nodes()];
    matches = new int[trie.nodes()];
    longest = new int[trie.nodes()];
    for (int i = patterns.length - 1; i >= 0; i--) {
      longest[nodeOfPattern[i]] = i + 1;
    }
    byDepth = RadixSort.order(depths());
    for (int node : byDepth) {
      settle(node);
    }
  }

  /**
   * Returns how often each pattern occurs in the text, overlaps included. Takes O(length + nodes +
   * patterns).
   */
  public int[] occurrences(String text) {
    int[] visits = new int[links.length];
    visits[Trie.ROOT] = 1;
    for (int i = 0, node = Trie.ROOT; i < text.length(); i++) {
      node = next(node, text.charAt(i));
      visits[node]++;
    }
    for (int i = byDepth.length - 1; i > 0; i--) {
      visits[links[byDepth[i]]] += visits[byDepth[i]];
    }
    int[] counts = new int[nodeOfPattern.length];
    for (int i = 0; i < counts.length; i++) {
      counts[i] = visits[nodeOfPattern[i]];
    }
    return counts;
  }

  /** Returns the node after one more letter. Takes amortised O(1) along one text. */
  public int next(int node, char letter) {
    int shorter = node;
    int child = trie.child(shorter, letter);
    while (child < 0 && shorter != Trie.ROOT) {
      shorter = links[shorter];
      child = trie.child(shorter, letter);
    }
    return child < 0 ? Trie.ROOT : child;
  }

  /**
   * Returns every step at once, for dynamic programming: table[node][i] is the node after the
   * alphabet's i-th letter. Takes O(nodes * letters).
   */
  public int[][] table(String alphabet) {
    int[][] table = new int[links.length][alphabet.length()];
    for (int node : byDepth) {
      for (int i = 0; i < alphabet.length(); i++) {
        int child = trie.child(node, alphabet.charAt(i));
        table[node][i] = child < 0 ? table[links[node]][i] : child;
      }
    }
    return table;
  }

  /** Returns how many patterns the text ends with, when the walk is at this node. */
  public int matches(int node) {
    Require.index(node, links.length);
    return matches[node];
  }

  /** Returns the index of the longest pattern that the text then ends with, or -1. */
  public int longestMatch(int node) {
    Require.index(node, links.length);
    return longest[node] - 1;
  }

  /** Returns the number of nodes. */
  public int nodes() {
    return links.length;
  }

  /** Returns the node of the pattern with this index. */
  public int node(int pattern) {
    Require.index(pattern, nodeOfPattern.length);
    return nodeOfPattern[pattern];
  }

  /** Returns the node of the prefix without its last letter, or -1 for the root. */
  public int parent(int node) {
    return trie.parent(node);
  }

  /**
   * Returns the node of the longest shorter prefix with which this one ends. The root links to
   * itself.
   */
  public int link(int node) {
    Require.index(node, links.length);
    return links[node];
  }

  private long[] depths() {
    long[] depths = new long[trie.nodes()];
    for (int node = 0; node < depths.length; node++) {
      depths[node] = trie.depth(node);
    }
    return depths;
  }

  private void settle(int node) {
    if (trie.depth(node) > 1) {
      links[node] = next(links[trie.parent(node)], trie.letter(node));
    }
    matches[node] = matches[links[node]] + trie.wordsAt(node);
    longest[node] = longest[node] > 0 ? longest[node] : longest[links[node]];
  }
}
