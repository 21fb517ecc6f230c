/** Set Xor-Min: insert, remove, or tell the smallest XOR with a value of the set. */
class Main {
  static void answer(BinaryTrie set, int kind, int x, FastWriter out) {
    if (kind == 1) {
      set.remove(x);
    } else if (kind == 2) {
      out.println(set.minXor(x));
    } else if (!set.contains(x)) {
      set.add(x);
    }
  }

  public static void main(String[] args) {
    FastReader in = new FastReader(System.in);
    FastWriter out = new FastWriter(System.out);
    BinaryTrie set = new BinaryTrie();
    for (int left = in.nextInt(); left > 0; left--) {
      answer(set, in.nextInt(), in.nextInt(), out);
    }
    out.flush();
  }
}
