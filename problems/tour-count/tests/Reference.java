import java.util.Scanner;

/** Walks every path, with no pruning and no memory. Practical up to about 25 squares. */
public class Reference {
  private static final int[][] MOVES = {
    {1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}
  };

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    for (int cases = in.nextInt(); cases > 0; cases--) {
      int rows = in.nextInt();
      int columns = in.nextInt();
      // visited[x][y] says that the square is on the current path.
      boolean[][] visited = new boolean[rows][columns];
      System.out.println(tours(visited, in.nextInt(), in.nextInt(), rows * columns));
    }
  }

  /** Counts the ways to visit the unvisited squares, (x, y) first. */
  private static long tours(boolean[][] visited, int x, int y, int unvisited) {
    if (x < 0 || x >= visited.length || y < 0 || y >= visited[x].length || visited[x][y]) {
      return 0;
    }
    if (unvisited == 1) {
      return 1;
    }
    long count = 0;
    visited[x][y] = true;
    for (int[] move : MOVES) {
      count += tours(visited, x + move[0], y + move[1], unvisited - 1);
    }
    visited[x][y] = false;
    return count;
  }
}
