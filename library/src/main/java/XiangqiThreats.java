import java.util.Arrays;

/**
 * What threatens a xiangqi general. Both questions are answered by looking outward from the
 * general, along one rank and one file, so their cost does not grow with the number of pieces.
 * Advisors and elephants never cross the river, so they threaten nothing here.
 */
final class XiangqiThreats {
  private XiangqiThreats() {}

  /** Tells whether the general on this square is attacked or faces the other general. */
  static boolean isAttacked(int[] board, int general) {
    int enemy = XiangqiBoard.opponent(XiangqiBoard.side(board[general]));
    for (int i = 0; i < 4; i++) {
      int step = XiangqiBoard.STRAIGHT[i];
      int first = XiangqiBoard.nextOccupied(board, general, step);
      int second = XiangqiBoard.nextOccupied(board, first, step);
      boolean legIsFree = board[general + XiangqiBoard.DIAGONAL[i]] == XiangqiBoard.EMPTY;
      if (attacksOpenLine(board[first], enemy)
          || board[second] == enemy + XiangqiBoard.CANNON
          || (legIsFree && hasHorseBehindLeg(board, general, i, enemy))) {
        return true;
      }
    }
    return board[general - XiangqiBoard.forward(enemy)] == enemy + XiangqiBoard.SOLDIER
        || board[general - 1] == enemy + XiangqiBoard.SOLDIER
        || board[general + 1] == enemy + XiangqiBoard.SOLDIER;
  }

  /**
   * Sets critical[square] so that a move that neither starts nor ends on a critical square is sure
   * to leave the general safe. In check, every square is critical. Otherwise a new attack needs the
   * general to move, a horse's leg to be freed, or one piece more or fewer on a line.
   */
  static void markCritical(int[] board, int general, boolean[] critical) {
    Arrays.fill(critical, isAttacked(board, general));
    critical[general] = true;
    int enemy = XiangqiBoard.opponent(XiangqiBoard.side(board[general]));
    for (int i = 0; i < 4; i++) {
      if (hasHorseBehindLeg(board, general, i, enemy)) {
        critical[general + XiangqiBoard.DIAGONAL[i]] = true;
      }
      int step = XiangqiBoard.STRAIGHT[i];
      int first = XiangqiBoard.nextOccupied(board, general, step);
      int second = XiangqiBoard.nextOccupied(board, first, step);
      int third = XiangqiBoard.nextOccupied(board, second, step);
      if (board[first] == enemy + XiangqiBoard.CANNON) { // It lacks only a screen.
        for (int between = general + step; between != first; between += step) {
          critical[between] = true;
        }
      }
      if (attacksOpenLine(board[second], enemy)) { // One piece shields the general.
        critical[first] = true;
      }
      if (board[third] == enemy + XiangqiBoard.CANNON) { // It has one screen too many.
        critical[first] = true;
        critical[second] = true;
      }
    }
  }

  /** The generals never share a rank, so facing is the same as a chariot's attack. */
  private static boolean attacksOpenLine(int piece, int enemy) {
    return piece == enemy + XiangqiBoard.CHARIOT || piece == enemy + XiangqiBoard.GENERAL;
  }

  /** Seen from its target, a horse's move is reversed: the leg is the neighbour at DIAGONAL[i]. */
  private static boolean hasHorseBehindLeg(int[] board, int general, int i, int enemy) {
    int leg = general + XiangqiBoard.DIAGONAL[i];
    return board[leg + XiangqiBoard.STRAIGHT[i]] == enemy + XiangqiBoard.HORSE
        || board[leg + XiangqiBoard.STRAIGHT[(i + 1) % 4]] == enemy + XiangqiBoard.HORSE;
  }
}
