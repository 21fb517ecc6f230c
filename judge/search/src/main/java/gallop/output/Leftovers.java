package gallop.output;

import gallop.problem.Content;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Workspace;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Comparer;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Finds state that is left over: the last sub-test must get the same output when it is alone. */
record Leftovers(Spec spec, Judge judge, Workspace workspace) {
  // Small inputs show such a fault as well as large ones, and each check costs another run.
  private static final int LARGEST_TEXT = 64 << 10;
  private static final int LONGEST_QUOTE = 40;
  // A sub-test's number rightly changes when it is alone.
  private static final String LABEL = "(?im)^(case|test|scenario|data ?set)[ a-z#]*\\d+";

  Optional<Outcome> fault(CaseResult.Evidence seen) throws IOException, InterruptedException {
    Content output = seen.output().orElseThrow();
    if (seen.input().size() > LARGEST_TEXT || output.size() > LARGEST_TEXT) {
      return Optional.empty();
    }
    SubTests tests = SubTests.of(spec, seen.input());
    int last = tests.count();
    if (last < 2 || !tests.allows(tests.part(last, last))) {
      return Optional.empty();
    }
    String whole = words(output);
    Optional<String> alone = outputOn(tests.part(last, last));
    if (alone.isEmpty() || whole.endsWith(alone.get())) {
      return Optional.empty();
    }
    // The earlier ones' output shows where the last one's starts. If it does not, or if the output
    // changes from run to run, nothing can be told.
    Optional<String> inCompany =
        outputOn(tests.part(1, last - 1))
            .filter(before -> whole.startsWith(before + " "))
            .map(before -> whole.substring(before.length()));
    if (inCompany.isEmpty()
        || agree(alone.get(), inCompany.get())
        || !outputOn(seen.input()).equals(Optional.of(whole))) {
      return Optional.empty();
    }
    String message =
        "sub-test %s prints %s here, but %s alone; reset what an earlier one leaves, and read each to its end"
            .formatted(last, quote(inCompany.get()), quote(alone.get()));
    return Optional.of(new Outcome(Verdict.WA, message, Cause.Plain.LEFT_OVER));
  }

  private Optional<String> outputOn(Content input) throws IOException, InterruptedException {
    Limits limits = Limits.ofSolution(judge.settings(), Optional.empty());
    Execution run = judge.solution().run(List.of(), input, limits, workspace);
    return run.succeeded() ? Optional.of(words(run.output())) : Optional.empty();
  }

  /** The tokens, with one space before each. */
  private static String words(Content output) throws IOException {
    String text = Content.decode(output.bytes()).replaceAll(LABEL, "$1");
    return (" " + text).replaceAll("\\s+", " ").stripTrailing();
  }

  private boolean agree(String one, String other) throws IOException {
    return Comparer.compare(judge.settings().comparison(), Content.of(one), Content.of(other))
        .verdict()
        .passes();
  }

  private static String quote(String words) {
    return "'" + StringUtils.abbreviate(words.strip(), LONGEST_QUOTE) + "'";
  }
}
