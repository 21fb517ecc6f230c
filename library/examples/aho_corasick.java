/** Aho Corasick: each node's parent and link, and each word's node. */
class Main {
  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    String[] words = new String[in.nextInt()];
    for (int i = 0; i < words.length; i++) {
      words[i] = in.next();
    }
    AhoCorasick automaton = new AhoCorasick(words);
    out.println(automaton.nodes());
    for (int node = 1; node < automaton.nodes(); node++) {
      out.println(automaton.parent(node), automaton.link(node));
    }
    int[] nodes = new int[words.length];
    for (int i = 0; i < words.length; i++) {
      nodes[i] = automaton.node(i);
    }
    out.println(nodes);
    out.flush();
  }
}
