import java.util.StringTokenizer;

/** Converts between a xiangqi position and its FEN text, in O(1) a character. */
final class XiangqiFen {
  private XiangqiFen() {}

  static Xiangqi parse(String fen) {
    StringTokenizer fields = new StringTokenizer(fen);
    if (fields.countTokens() < 2) {
      throw new IllegalArgumentException("a FEN needs the ranks, a space and the side to move");
    }
    String[] ranks = fields.nextToken().split("/", -1);
    char[][] rows = new char[ranks.length][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = expand(ranks[row]);
    }
    String side = fields.nextToken();
    if (!side.equals("w") && !side.equals("r") && !side.equals("b")) {
      throw new IllegalArgumentException("the side to move is not w, r or b");
    }
    return new Xiangqi(rows, !side.equals("b"));
  }

  static String format(Xiangqi position) {
    StringBuilder fen = new StringBuilder();
    for (int row = 0; row < XiangqiBoard.ROWS; row++) {
      fen.append(row > 0 ? "/" : "");
      int gap = 0;
      for (int column = 0; column < XiangqiBoard.COLUMNS; column++) {
        char letter = position.pieceAt(row, column);
        if (letter == '.') {
          gap++;
        } else {
          appendGap(fen, gap).append(letter);
          gap = 0;
        }
      }
      appendGap(fen, gap);
    }
    return fen.append(position.redToMove() ? " w" : " b").toString();
  }

  /** Spells a rank out with one letter a square. */
  private static char[] expand(String rank) {
    StringBuilder row = new StringBuilder();
    for (int i = 0; i < rank.length(); i++) {
      char c = rank.charAt(i);
      if (c >= '1' && c <= '9') {
        row.append(".........", 0, c - '0');
      } else if (c == '.') {
        throw new IllegalArgumentException("a FEN counts empty squares with the digits 1 to 9");
      } else {
        int synonym = "EHeh".indexOf(c);
        row.append(synonym < 0 ? c : "BNbn".charAt(synonym));
      }
    }
    return row.toString().toCharArray();
  }

  private static StringBuilder appendGap(StringBuilder fen, int gap) {
    return gap > 0 ? fen.append(gap) : fen;
  }
}
