package gallop.statement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The spec that a statement comes to.
 *
 * @param text all comments, unless it is finished
 */
public record Draft(String text, boolean isFinished) {
  private static final int MOST_RULES = 60;
  private static final Pattern FLATTENED = Pattern.compile("#\\?.*(<=? |\\*)10([2-9]|1[0-8])");
  private static final Comparator<Draft> BEST_FIRST =
      Comparator.comparing((Draft draft) -> !draft.isFinished()).thenComparing(Draft::unsaid);

  /** The best of those whose layouts fit the samples. Of equal ones, the likeliest layout wins. */
  public static Draft of(Statement statement, Judging judging, List<Sample> samples) {
    if (statement.isTooLong()) {
      return unfinished("the statement has a section that is too long to read", "");
    }
    List<Draft> drafts = new ArrayList<>();
    for (Candidate candidate : candidates(statement, samples)) {
      Draft draft =
          of(statement, judging, new SampleCheck(new Subjects(statement, candidate), samples));
      if (draft.isFinished() && draft.unsaid() == 0) {
        return draft;
      }
      drafts.add(draft);
    }
    return drafts.isEmpty()
        ? unfinished(
            "no layout was found that fits the samples",
            statement.joined(Part.INPUT, Part.CONSTRAINTS))
        : Collections.min(drafts, BEST_FIRST);
  }

  private static List<Candidate> candidates(Statement statement, List<Sample> samples) {
    List<List<String[]>> inputs = samples.stream().map(Sample::tokensByLine).toList();
    String kinds = LineKinds.find(statement, samples);
    List<Candidate> pictured =
        FormatBlock.layouts(statement, kinds).stream()
            .flatMap(layout -> Candidate.of(layout, List.of(), inputs).stream())
            .filter(Candidate::isWhole)
            .toList();
    // A picture that the samples do not fit is not made better by guessing.
    return !pictured.isEmpty()
            || statement.lines(Part.INPUT).stream().filter(FormatBlock::isPicture).count() > 1
        ? pictured
        : new ProseLayout(new Mentions(statement), kinds, inputs).search();
  }

  private static Draft of(Statement statement, Judging judging, SampleCheck check) {
    Candidate candidate = check.subjects().candidate;
    Rules rules = new Rules(statement, check.subjects());
    if (rules.found.size() > MOST_RULES) {
      return unfinished("there are over " + MOST_RULES + " rules", candidate.layout());
    }
    judging.outputRule().ifPresent(rule -> rules.found.put(rule, ""));
    check.failing(rules.found.keySet()).forEach(rule -> rules.unsaid.add(rules.found.remove(rule)));
    rules.unsaid.remove("");
    StringBuilder lines = new StringBuilder("\n");
    Spelling.typed(rules.found.keySet(), candidate)
        .forEach(rule -> lines.append(rule).append('\n'));
    rules.unsaid.forEach(sentence -> lines.append("#? ").append(readable(sentence)).append('\n'));

    Optional<String> gap =
        check.subjects().strings.stream()
            .filter(name -> !rules.hasKind(name))
            .map(
                "the characters of %s are not known; add a line like %<s is string of \"a-z\""
                    ::formatted)
            .findFirst()
            .or(() -> check.fault(lines.toString()));
    String text = candidate.layout() + lines;
    if (gap.isPresent() && FLATTENED.matcher(text).find()) {
      return unfinished(
          "copying has flattened the powers, as 10^5 to 105; import the saved page", text);
    }
    return gap.map(why -> unfinished(why, text)).orElse(new Draft(text, true));
  }

  /** A statement's text stays on its line, where it is only a comment. */
  private static String readable(String marked) {
    return marked
        .replaceAll("^> |[⟨⟩]", "")
        .replace('`', '"')
        .replaceAll("[\\p{C}\\p{Z}]", " ")
        .stripTrailing();
  }

  private static Draft unfinished(String why, String text) {
    String comments =
        text.lines()
            .map(
                line ->
                    (line.startsWith("#?") ? line : readable("# " + line.replaceFirst("^> ", "")))
                        + "\n")
            .collect(Collectors.joining());
    return new Draft(
        "# Not finished: "
            + readable(why)
            + ".\n# Complete the lines below, and take their # off. Rewrite a line with #? as a rule.\n#\n"
            + comments,
        false);
  }

  /** The number of its lines with #?. */
  public long unsaid() {
    return text.lines().filter(line -> line.startsWith("#?")).count();
  }
}
