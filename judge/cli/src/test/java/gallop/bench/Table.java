package gallop.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Measures pairs and prints them as rows of a Markdown table. */
final class Table {
  private Table() {}

  static void start(String title) {
    System.out.printf(
        "%n### %s%n%n| What | Median (middle half) | Detail |%n|---|---|---|%n", title);
  }

  /** The two sides take turns, so that a slow moment of the machine falls on both. */
  static void ratio(
      String what, int rounds, Callable<Workshop.Run> top, Callable<Workshop.Run> bottom)
      throws Exception {
    List<Double> tops = new ArrayList<>();
    List<Double> bottoms = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < rounds; round++) {
      tops.add(top.call().millis());
      bottoms.add(bottom.call().millis());
      ratios.add(tops.get(round) / bottoms.get(round));
    }
    row(
        what,
        ratios,
        number(quantile(tops, 0.5))
            + " ms to "
            + number(quantile(bottoms, 0.5))
            + " ms, "
            + rounds
            + " rounds");
  }

  static void row(String what, List<Double> values, String detail) {
    System.out.printf(
        "| %s | **%s** (%s to %s) | %s |%n",
        what,
        number(quantile(values, 0.5)),
        number(quantile(values, 0.25)),
        number(quantile(values, 0.75)),
        detail);
  }

  static void skipped(String what, String peer) {
    System.out.printf("| %s | not measured | %s is not installed |%n", what, peer);
  }

  static double quantile(List<Double> values, double fraction) {
    List<Double> sorted = values.stream().sorted().toList();
    double place = fraction * (sorted.size() - 1);
    double below = sorted.get((int) place);
    return below + (place - (int) place) * (sorted.get((int) Math.ceil(place)) - below);
  }

  static String number(double value) {
    return String.format(
        Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
  }
}
