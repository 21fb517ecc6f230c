/**
 * Words as a tree of their prefixes, over any alphabet. Each different prefix is a node, and the
 * nodes are numbered as they appear. It needs about 20 bytes a node. Other methods take expected
 * O(1).
 */
final class Trie {
  /** The node of the empty prefix. */
  public static final int ROOT = 0;

  private final IntList parents = new IntList();
  private final IntList letters = new IntList();
  private final IntList depths = new IntList();
  private final IntList wordsAt = new IntList();
  private final IntList wordsFrom = new IntList();
  // Most nodes come right after their parent, and are found there. Only the others, at most one a
  // word, are in this map from the parent and the letter.
  private final LongMap branches = new LongMap();

  public Trie() {
    newNode(-1, '\0', 0);
  }

  /** Returns the word's node. A word may be added more than once. Takes O(length). */
  public int add(String word) {
    int node = ROOT;
    for (int i = 0; i < word.length(); i++) {
      increment(wordsFrom, node);
      int child = child(node, word.charAt(i));
      node = child >= 0 ? child : newNode(node, word.charAt(i), i + 1);
    }
    increment(wordsFrom, node);
    increment(wordsAt, node);
    return node;
  }

  /** Returns the prefix's node, or -1 if no word starts so. Takes O(length). */
  public int find(String prefix) {
    int node = ROOT;
    for (int i = 0; i < prefix.length() && node >= 0; i++) {
      node = child(node, prefix.charAt(i));
    }
    return node;
  }

  /** Returns the node of the prefix that is longer by this letter, or -1 if there is none. */
  public int child(int node, char letter) {
    Require.index(node, nodes());
    int next = node + 1;
    return next < nodes() && letters.get(next) == letter && parents.get(next) == node
        ? next
        : (int) branches.getOrDefault(key(node, letter), -1);
  }

  /** Returns the number of nodes, the root included. */
  public int nodes() {
    return parents.size();
  }

  /** Returns -1 for the root. */
  public int parent(int node) {
    return parents.get(node);
  }

  /** Returns the last letter of the node's prefix. The root has none. */
  public char letter(int node) {
    Require.that(node != ROOT, "the root has no letter");
    return (char) letters.get(node);
  }

  /** Returns the length of the node's prefix. */
  public int depth(int node) {
    return depths.get(node);
  }

  /** Returns how many words are the node's prefix, or 0 for the node -1. */
  public int wordsAt(int node) {
    return node == -1 ? 0 : wordsAt.get(node);
  }

  /** Returns how many words start with the node's prefix, or 0 for the node -1. */
  public int wordsFrom(int node) {
    return node == -1 ? 0 : wordsFrom.get(node);
  }

  private int newNode(int parent, char letter, int depth) {
    int node = nodes();
    if (parent != node - 1) {
      branches.put(key(parent, letter), node);
    }
    parents.add(parent);
    letters.add(letter);
    depths.add(depth);
    wordsAt.add(0);
    wordsFrom.add(0);
    return node;
  }

  private static long key(int node, char letter) {
    return ((long) node << Character.SIZE) | letter;
  }

  private static void increment(IntList counts, int node) {
    counts.set(node, counts.get(node) + 1);
  }
}
