import java.util.Arrays;

/** Gives each row of a table a column of its own at the least total cost: the Hungarian method. */
final class Assignment {
  private static final long LARGEST_COST = 1L << 60;

  private final long[][] costs;
  private final int[] columnOf;
  // -1 for a column that is free.
  private final int[] rowOf;
  // A row that has a column has one of those for which its cost plus the price is least. Prices
  // only rise, and that of a free column is 0.
  private final long[] prices;
  // In one search: the least that it costs to give each column away, and the row that then takes
  // it.
  private final long[] distance;
  private final int[] taker;
  private final boolean[] settled;

  /**
   * Returns each row's column. There must be at least as many columns as rows, and each cost must
   * be within 2^60 either way. For the greatest total, negate the costs. Takes O(rows^2 * columns).
   */
  public static int[] cheapest(long[][] costs) {
    int columns = costs.length == 0 ? 0 : costs[0].length;
    Require.that(columns >= costs.length, "there must be a column for each row", columns);
    Assignment assignment = new Assignment(costs, columns);
    for (int row = 0; row < costs.length; row++) {
      Require.that(costs[row].length == columns, "all rows must be of one length");
      for (long cost : costs[row]) {
        Require.that(
            cost >= -LARGEST_COST && cost <= LARGEST_COST, "a cost must be within 2^60", cost);
      }
      assignment.place(row);
    }
    return assignment.columnOf;
  }

  private Assignment(long[][] costs, int columns) {
    this.costs = costs;
    columnOf = new int[costs.length];
    rowOf = new int[columns];
    prices = new long[columns];
    distance = new long[columns];
    taker = new int[columns];
    settled = new boolean[columns];
    Arrays.fill(columnOf, -1);
    Arrays.fill(rowOf, -1);
  }

  /** Dijkstra's search for the cheapest chain in which each row takes the next one's column. */
  private void place(int newRow) {
    Arrays.fill(distance, Long.MAX_VALUE);
    Arrays.fill(settled, false);
    int column = offer(newRow, 0);
    while (rowOf[column] >= 0) {
      settled[column] = true;
      int row = rowOf[column];
      column = offer(row, distance[column] - costs[row][column] - prices[column]);
    }
    for (int other = 0; other < prices.length; other++) {
      prices[other] += settled[other] ? distance[column] - distance[other] : 0;
    }
    while (column >= 0) {
      int row = taker[column];
      int freed = columnOf[row];
      columnOf[row] = column;
      rowOf[column] = row;
      column = freed;
    }
  }

  /** Lets the row bid for every column, and returns the nearest that is not settled. */
  private int offer(int row, long base) {
    long[] cost = costs[row];
    int nearest = -1;
    long least = Long.MAX_VALUE;
    for (int column = 0; column < cost.length; column++) {
      long through = base + cost[column] + prices[column];
      if (through < distance[column]) {
        distance[column] = through;
        taker[column] = row;
      }
      if (distance[column] < least && !settled[column]) {
        least = distance[column];
        nearest = column;
      }
    }
    return nearest;
  }
}
