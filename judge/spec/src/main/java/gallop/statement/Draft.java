package gallop.statement;

import gallop.statement.Statement.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The spec that a statement comes to.
 *
 * @param text all comments, unless it is finished
 * @param gap why it is not finished; empty if it is
 * @param unsaid the number of its lines with #?
 */
public record Draft(String text, String gap, int unsaid) {
  /** The best of the layouts that fit the samples. */
  public static Draft of(Statement statement, Judging judging, List<Sample> samples) {
    if (statement.isTooLong(Part.INPUT) || statement.isTooLong(Part.CONSTRAINTS)) {
      return unfinished("the section on the input or the constraints is too long to read", "");
    }
    List<List<String[]>> inputs = samples.stream().map(Draft::tokensByLine).toList();
    String kinds = LineKinds.find(statement, samples);
    List<Candidate> candidates = new ArrayList<>();
    for (String layout : FormatBlock.layouts(statement, kinds)) {
      Candidate.of(layout, List.of(), inputs).filter(Candidate::isWhole).ifPresent(candidates::add);
    }
    if (candidates.isEmpty()
        && statement.lines(Part.INPUT).stream().filter(FormatBlock::isPicture).count() < 2) {
      candidates.addAll(new ProseLayout(new Mentions(statement), kinds, inputs).search());
    }
    Draft best = null;
    for (Candidate candidate : candidates) {
      Draft draft = new Rules(statement, judging, candidate, samples).draft();
      if (best == null
          || Comparator.comparing(Draft::isFinished)
                  .reversed()
                  .thenComparing(Draft::unsaid)
                  .compare(draft, best)
              < 0) {
        best = draft;
      }
      if (best.isFinished() && best.unsaid() == 0) {
        break;
      }
    }
    return best != null ? best : withoutLayout(statement);
  }

  private static List<String[]> tokensByLine(Sample sample) {
    return sample
        .input()
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> line.strip().split("\\s+", -1))
        .toList();
  }

  private static Draft withoutLayout(Statement statement) {
    List<String> lines =
        Stream.concat(
                statement.lines(Part.INPUT).stream(), statement.lines(Part.CONSTRAINTS).stream())
            .map(Draft::readable)
            .toList();
    return unfinished("no layout was found that fits the samples", String.join("\n", lines));
  }

  static String readable(String sentence) {
    return sentence
        .replaceAll("^> |[⟨⟩]", "")
        .replace('`', '"')
        .replaceAll("[\\p{C}\\p{Z}]+", " ")
        .strip();
  }

  static Draft unfinished(String gap, String text) {
    StringBuilder comments = new StringBuilder("# Not finished: " + readable(gap) + ".\n");
    comments.append("# Complete the lines below, and take their # off.\n#\n");
    text.lines()
        .forEach(
            line ->
                comments
                    .append(line.startsWith("#?") ? line : ("# " + line).stripTrailing())
                    .append('\n'));
    return new Draft(
        comments.toString(), gap, (int) text.lines().filter(line -> line.startsWith("#?")).count());
  }

  public boolean isFinished() {
    return gap.isEmpty();
  }
}
