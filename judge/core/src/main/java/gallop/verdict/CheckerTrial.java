package gallop.verdict;

import gallop.problem.Content;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Believes a checker only once it has rejected something. One that just compares with the answer
 * accepts every output where there is no answer, and one that never sets its exit code always does.
 */
final class CheckerTrial {
  private static final Outcome NEEDS_ANSWER =
      new Outcome(
          Verdict.UNCHECKED,
          "the checker cannot tell right from wrong without an answer; add a .ans file, or write tests/Reference.java");
  private static final Outcome ACCEPTS_ALL =
      new Outcome(
          Verdict.UNCHECKED,
          "the checker accepts even nonsense; make it reject a wrong output by its exit code");
  // The first letter or digit of the last token.
  private static final Pattern LAST_START = Pattern.compile("(?<![\\w.])\\w(?=\\S*+\\s*+\\z)");

  private volatile boolean provenWithAnswer;
  private volatile boolean provenAlone;
  private volatile boolean provenInteractor;

  /** Asks the checker about one input. */
  private interface Question {
    boolean accepts(Content output, Content answer) throws IOException, InterruptedException;
  }

  /** The checker's outcome, or UNCHECKED if that means nothing. */
  Outcome rule(
      Judge judge, Content input, Content output, Optional<Content> given, Workspace workspace)
      throws IOException, InterruptedException {
    Outcome said = judge.check(input, output, given, workspace);
    Content answer = given.orElse(Content.EMPTY);
    boolean alone = Tokens.areNoneIn(answer);
    Question checker =
        (tried, expected) ->
            judge.check(input, tried, Optional.of(expected), workspace).verdict() == Verdict.AC;
    if (alone ? provenAlone : provenWithAnswer) {
      return said;
    } else if (said.verdict() != Verdict.AC) {
      return given.isEmpty() && said.verdict() != Verdict.FAIL && onlyCompares(checker, output)
          ? NEEDS_ANSWER
          : said;
    } else if (given.isPresent()
        && Comparer.compare(judge.settings().comparison(), answer, output).verdict()
            == Verdict.AC) {
      return said; // It is right whatever the checker is worth.
    } else if (!rejectsSomething(checker, output, answer)) {
      return alone ? NEEDS_ANSWER : ACCEPTS_ALL;
    } else if (alone) {
      provenAlone = true;
    } else {
      provenWithAnswer = true;
    }
    return said;
  }

  /** What it means that an interactor has accepted. It is tried on a solution that is silent. */
  Outcome ruleOnInteractor(CheckerCall call) throws IOException, InterruptedException {
    if (!provenInteractor && call.run().verdict() == Verdict.AC && !call.hasWritten()) {
      return new Outcome(
          Verdict.UNCHECKED,
          "the interactor accepts even a solution that says nothing; make it reject that by its exit code");
    }
    provenInteractor = true;
    return Outcome.ACCEPTED;
  }

  /** The output with one character changed may be right too, so nonsense is tried next. */
  private static boolean rejectsSomething(Question checker, Content output, Content answer)
      throws IOException, InterruptedException {
    Content nearMiss =
        Content.of(
            LAST_START
                .matcher(output.head())
                .replaceFirst(start -> start.group().equals("1") ? "2" : "1"));
    Content nonsense = Content.of(output.head().replaceAll("\\S+|\\A", "-987654321 "));
    // A checker may know the form of an output, and still need the answer for its values.
    return !checker.accepts(nearMiss, answer)
        || (!checker.accepts(nonsense, answer)
            && (!Tokens.areNoneIn(answer) || checker.accepts(nearMiss, output)));
  }

  /** Whether it takes a missing answer to mean that nothing is to be printed. */
  private static boolean onlyCompares(Question checker, Content output)
      throws IOException, InterruptedException {
    return checker.accepts(Content.EMPTY, Content.EMPTY) && checker.accepts(output, output);
  }
}
