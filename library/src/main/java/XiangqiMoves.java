/**
 * How each xiangqi piece moves, with no regard to check. Listing the moves of a side takes one scan
 * of the board and O(1) a move.
 */
final class XiangqiMoves {
  private final int[] board;
  // While listing: the side that moves, and its moves so far in moves[0..count).
  private int side;
  private int[] moves;
  private int count;

  XiangqiMoves(int[] board) {
    this.board = board;
  }

  /** Writes the moves of side to the start of moves, and returns their number. */
  int list(int side, int[] moves) {
    this.side = side;
    this.moves = moves;
    count = 0;
    for (int row = 0; row < XiangqiBoard.ROWS; row++) {
      for (int column = 0; column < XiangqiBoard.COLUMNS; column++) {
        int from = XiangqiBoard.square(row, column);
        if ((board[from] & side) != 0) {
          addMovesFrom(from);
        }
      }
    }
    return count;
  }

  private void addMovesFrom(int from) {
    switch (XiangqiBoard.kind(board[from])) {
      case XiangqiBoard.GENERAL:
        addPalaceMoves(from, XiangqiBoard.STRAIGHT);
        break;
      case XiangqiBoard.ADVISOR:
        addPalaceMoves(from, XiangqiBoard.DIAGONAL);
        break;
      case XiangqiBoard.ELEPHANT:
        addElephantMoves(from);
        break;
      case XiangqiBoard.HORSE:
        addHorseMoves(from);
        break;
      case XiangqiBoard.CHARIOT:
        addChariotMoves(from);
        break;
      case XiangqiBoard.CANNON:
        addCannonMoves(from);
        break;
      default:
        addSoldierMoves(from);
    }
  }

  private void addPalaceMoves(int from, int[] steps) {
    for (int step : steps) {
      if (XiangqiBoard.inPalace(from + step)) {
        add(from, from + step);
      }
    }
  }

  private void addElephantMoves(int from) {
    for (int step : XiangqiBoard.DIAGONAL) {
      int to = from + 2 * step;
      if (board[from + step] == XiangqiBoard.EMPTY && XiangqiBoard.bank(to) == side) {
        add(from, to);
      }
    }
  }

  private void addHorseMoves(int from) {
    for (int i = 0; i < 4; i++) {
      int leg = from + XiangqiBoard.STRAIGHT[i];
      if (board[leg] == XiangqiBoard.EMPTY) {
        add(from, leg + XiangqiBoard.DIAGONAL[i]);
        add(from, leg + XiangqiBoard.DIAGONAL[(i + 3) % 4]);
      }
    }
  }

  private void addChariotMoves(int from) {
    for (int step : XiangqiBoard.STRAIGHT) {
      add(from, addSlides(from, step));
    }
  }

  private void addCannonMoves(int from) {
    for (int step : XiangqiBoard.STRAIGHT) {
      int screen = addSlides(from, step);
      add(from, XiangqiBoard.nextOccupied(board, screen, step));
    }
  }

  private void addSoldierMoves(int from) {
    add(from, from + XiangqiBoard.forward(side));
    if (XiangqiBoard.bank(from) != side) {
      add(from, from - 1);
      add(from, from + 1);
    }
  }

  /** Adds the moves along a line of empty squares, and returns the square that ends it. */
  private int addSlides(int from, int step) {
    int to = from + step;
    while (board[to] == XiangqiBoard.EMPTY) {
      moves[count++] = XiangqiBoard.move(from, to, XiangqiBoard.EMPTY);
      to += step;
    }
    return to;
  }

  /** Adds the move unless it ends on a wall or on a piece of the mover's. */
  private void add(int from, int to) {
    if ((board[to] & side) == 0) {
      moves[count++] = XiangqiBoard.move(from, to, board[to]);
    }
  }
}
