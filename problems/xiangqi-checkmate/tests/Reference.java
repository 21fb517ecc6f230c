import java.util.Scanner;

/** Tries each step of the black general, and asks each red piece whether it could capture there. */
public class Reference {
  private static final char EMPTY = 0;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    while (in.hasNext()) {
      int redPieces = in.nextInt();
      if (redPieces == 0) {
        return;
      }
      int row = in.nextInt();
      int column = in.nextInt();
      // red[row][column] is the letter of the red piece there. The black general is left off.
      char[][] red = new char[11][10];
      for (int i = 0; i < redPieces; i++) {
        char kind = in.next().charAt(0);
        red[in.nextInt()][in.nextInt()] = kind;
      }
      System.out.println(canEscape(red, row, column) ? "NO" : "YES");
    }
  }

  private static boolean canEscape(char[][] red, int row, int column) {
    for (int r = 8; r <= 10; r++) {
      if (red[r][column] == 'G' && piecesBetween(red, r, column, row, column) == 0) {
        return true;
      }
    }
    for (int r = 1; r <= 3; r++) {
      for (int c = 4; c <= 6; c++) {
        if (Math.abs(r - row) + Math.abs(c - column) == 1 && isSafe(red, r, c)) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isSafe(char[][] red, int row, int column) {
    for (int r = 1; r <= 10; r++) {
      for (int c = 1; c <= 9; c++) {
        boolean captured = r == row && c == column;
        if (!captured && attacks(red, r, c, row, column)) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean attacks(char[][] red, int r, int c, int row, int column) {
    boolean inLine = r == row || c == column;
    switch (red[r][c]) {
      case 'G':
      case 'R':
        return inLine && piecesBetween(red, r, c, row, column) == 0;
      case 'C':
        return inLine && piecesBetween(red, r, c, row, column) == 1;
      case 'H':
        return Math.abs((row - r) * (column - c)) == 2
            && red[r + (row - r) / 2][c + (column - c) / 2] == EMPTY;
      default:
        return false;
    }
  }

  private static int piecesBetween(char[][] red, int r, int c, int row, int column) {
    int count = 0;
    for (int i = 1; i < Math.abs(row - r) + Math.abs(column - c); i++) {
      if (red[r + i * Integer.signum(row - r)][c + i * Integer.signum(column - c)] != EMPTY) {
        count++;
      }
    }
    return count;
  }
}
