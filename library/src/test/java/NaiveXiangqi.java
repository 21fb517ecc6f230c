import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The rules of xiangqi, asked of every pair of squares. The board is 90 letters, row by row. */
record NaiveXiangqi(String board, boolean red) {
  private static final int SQUARES = 90;

  Set<String> legalMoves() {
    Set<String> moves = new TreeSet<>();
    for (int from = 0; from < SQUARES; from++) {
      for (int to = 0; to < SQUARES; to++) {
        if (canMove(from, to) && !after(from, to).canCaptureGeneral()) {
          moves.add(name(from) + name(to));
        }
      }
    }
    return moves;
  }

  NaiveXiangqi after(String move) {
    return after(square(move.substring(0, 2)), square(move.substring(2)));
  }

  boolean inCheck() {
    return new NaiveXiangqi(board, !red).canCaptureGeneral();
  }

  boolean canCaptureGeneral() {
    for (int from = 0; from < SQUARES; from++) {
      if (canMove(from, board.indexOf(red ? 'k' : 'K'))) {
        return true;
      }
    }
    return false;
  }

  String fen() {
    List<String> ranks = new ArrayList<>();
    for (int start = 0; start < SQUARES; start += 9) {
      ranks.add(board.substring(start, start + 9));
    }
    String text = String.join("/", ranks);
    for (int gap = 9; gap > 0; gap--) {
      text = text.replace(".".repeat(gap), Integer.toString(gap));
    }
    return text + (red ? " w" : " b");
  }

  private NaiveXiangqi after(int from, int to) {
    char[] next = board.toCharArray();
    next[to] = next[from];
    next[from] = '.';
    return new NaiveXiangqi(new String(next), !red);
  }

  private boolean canMove(int from, int to) {
    if (!isOwn(from) || isOwn(to)) {
      return false;
    }
    int forward = (red ? -1 : 1) * (to / 9 - from / 9);
    int sideways = Math.abs(to % 9 - from % 9);
    int shape = forward * forward + sideways * sideways;
    int rank = red ? 9 - to / 9 : to / 9;
    boolean inPalace = rank < 3 && Math.abs(to % 9 - 4) <= 1;
    boolean inLine = forward == 0 || sideways == 0;
    int firstStep = from + (to / 9 - from / 9) / 2 * 9 + (to % 9 - from % 9) / 2;
    boolean unblocked = board.charAt(firstStep) == '.';
    char target = Character.toLowerCase(board.charAt(to));
    return switch (Character.toLowerCase(board.charAt(from))) {
      case 'k' -> target == 'k' ? inLine && between(from, to) == 0 : shape == 1 && inPalace;
      case 'a' -> shape == 2 && inPalace;
      case 'b' -> shape == 8 && unblocked && rank < 5;
      case 'n' -> shape == 5 && unblocked;
      case 'r' -> inLine && between(from, to) == 0;
      case 'c' -> inLine && between(from, to) == (target == '.' ? 0 : 1);
      default -> shape == 1 && (forward == 1 || (forward == 0 && rank >= 5));
    };
  }

  private boolean isOwn(int square) {
    char piece = board.charAt(square);
    return piece != '.' && (piece < 'a') == red;
  }

  private int between(int a, int b) {
    int step = a % 9 == b % 9 ? 9 : 1;
    int pieces = 0;
    for (int square = Math.min(a, b) + step; square < Math.max(a, b); square += step) {
      pieces += board.charAt(square) == '.' ? 0 : 1;
    }
    return pieces;
  }

  private static String name(int square) {
    return "" + (char) ('a' + square % 9) + (9 - square / 9);
  }

  private static int square(String name) {
    return ('9' - name.charAt(1)) * 9 + name.charAt(0) - 'a';
  }
}
