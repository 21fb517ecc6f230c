package gallop.spec;

import gallop.problem.SetupException;
import org.apache.commons.lang3.StringUtils;

/**
 * A line of the spec, for messages.
 *
 * @param number counts from 1, and is 0 for a rule of --where
 */
record SpecLine(String file, int number, String text) {
  private static final int LONGEST_QUOTE = 60;

  static SpecLine ofWhere(String rule) {
    return new SpecLine("--where", 0, rule);
  }

  /** The same line in other words. */
  SpecLine with(String rewritten) {
    return new SpecLine(file, number, rewritten);
  }

  boolean isWhere() {
    return number == 0;
  }

  /** The column counts from 1; with 0 the whole line is meant. */
  SetupException error(int column, String causeAndRemedy) {
    return new SetupException(
        place() + (column > 0 && !isWhere() ? ":" + column : ""),
        "in " + quote(column) + ", " + causeAndRemedy);
  }

  private String place() {
    return isWhere() ? file : file + ":" + number;
  }

  private String quote(int column) {
    int from = Math.max(0, column - LONGEST_QUOTE / 2);
    return "'" + StringUtils.abbreviate(text, from, LONGEST_QUOTE).strip() + "'";
  }

  @Override
  public String toString() {
    return quote(0) + " (" + place() + ")";
  }
}
