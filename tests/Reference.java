import java.util.Arrays;
import java.util.Scanner;

/**
 * Shares nothing with Main.java: no queue and no table of moves. It lowers each square's count to
 * one more than a neighbour's, over and over, until no count changes.
 */
public class Reference {
  private static final int SIZE = 100;
  private static final int FAR = SIZE * SIZE;

  public static void main(String[] args) {
    int[][] steps = allSteps();
    Scanner in = new Scanner(System.in, "UTF-8");
    for (int piece = 0; piece < 2; piece++) {
      System.out.println(steps[in.nextInt()][in.nextInt()]);
    }
  }

  static int[][] allSteps() {
    int[][] steps = new int[SIZE + 1][SIZE + 1];
    for (int[] row : steps) {
      Arrays.fill(row, FAR);
    }
    steps[1][1] = 0;
    boolean changed = true;
    while (changed) {
      changed = false;
      // Any order gives the same counts; outward from the corner takes the fewest rounds.
      for (int far = 1; far <= SIZE; far++) {
        for (int near = 1; near <= far; near++) {
          changed |= lower(steps, far, near);
          changed |= lower(steps, near, far);
        }
      }
    }
    return steps;
  }

  private static boolean lower(int[][] steps, int x, int y) {
    int before = steps[x][y];
    for (int toX = Math.max(1, x - 2); toX <= Math.min(SIZE, x + 2); toX++) {
      for (int toY = Math.max(1, y - 2); toY <= Math.min(SIZE, y + 2); toY++) {
        // A horse spans a rectangle of 1 by 2, an elephant one of 2 by 2.
        int area = Math.abs((toX - x) * (toY - y));
        if (area == 2 || area == 4) {
          steps[x][y] = Math.min(steps[x][y], steps[toX][toY] + 1);
        }
      }
    }
    return steps[x][y] < before;
  }
}
