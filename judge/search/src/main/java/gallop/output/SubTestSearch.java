package gallop.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Content;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Workspace;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Comparer;
import gallop.verdict.Difference;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.RunErrors;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the sub-test on which a case fails. An answer does not say where one sub-test's part ends,
 * so the solution is run on the first k of them: while it is right, its output marks the place.
 */
public final class SubTestSearch {
  private static final long LARGEST_TEXT = 16 << 20;
  // On a larger input it is all the sub-tests together that take too long.
  private static final long LARGEST_ENDLESS_INPUT = 4096;

  private final Judge judge;
  private final CaseResult whole;
  private final Workspace workspace;
  private final SubTests tests;
  private final String answer;
  private final int count;
  private final boolean wrongOutput;
  // How many lines each sub-test's answer has if all have as many, and else 0.
  private final long linesEach;
  private final Map<Integer, Execution> prefixRuns = new HashMap<>();

  private SubTestSearch(Judge judge, CaseResult whole, SubTests tests, Workspace workspace)
      throws IOException {
    this.judge = judge;
    this.whole = whole;
    this.workspace = workspace;
    this.tests = tests;
    answer = text(whole.evidence().answer().orElse(Content.EMPTY));
    count = tests.count();
    wrongOutput = whole.verdict().isWrongOutput();
    linesEach = lines(answer) % count == 0 ? lines(answer) / count : 0;
  }

  /** The result with that sub-test as its evidence, or as it was if that would take a guess. */
  public static CaseResult narrow(Spec spec, Judge judge, CaseResult whole, Workspace workspace)
      throws IOException, InterruptedException {
    SubTests tests = SubTests.of(spec, whole.evidence().input());
    if (tests.count() < 2) {
      return whole;
    }
    CaseResult narrowed = new SubTestSearch(judge, whole, tests, workspace).narrow();
    return tests.allows(narrowed.evidence().input()) ? narrowed : whole;
  }

  public static boolean isWorthTrying(CaseResult result) {
    CaseResult.Evidence evidence = result.evidence();
    return result.verdict().blamesSolution()
        && result.verdict() != Verdict.OVERFLOW
        && result.outcome().cause() != Cause.Plain.BAD_FORM
        && result.outcome().cause() != Cause.Plain.LEFT_OVER
        && evidence.dialogue().isEmpty()
        && evidence.input().size()
            <= (result.verdict() == Verdict.TLE ? LARGEST_ENDLESS_INPUT : LARGEST_TEXT)
        && Stream.concat(evidence.answer().stream(), evidence.output().stream())
            .allMatch(text -> text.size() <= LARGEST_TEXT);
  }

  private CaseResult narrow() throws IOException, InterruptedException {
    int last = firstFailing();
    int first = last;
    Optional<String> expected = expected(first, last);
    if (wrongOutput
        && last > 1
        && expected.isPresent()
        && !output(last, last).isBlank()
        && lines(expected.get()) > lines(output(last, last))
        && expected.get().endsWith("\n" + output(last, last))) {
      // Lines are missing between two outputs, and could belong to either.
      expected = expected(--first, last);
    }
    Optional<Difference> difference = whole.outcome().difference();
    if (passes(last)
        || (whole.evidence().answer().isPresent() && lines(answer) < count)
        || (wrongOutput && judge.checker().isEmpty() && expected.isEmpty())
        || (wrongOutput && !output(1, last).startsWith(output(1, first - 1)))
        || (linesEach != 1
            && difference.isPresent()
            && difference.get().found().offset() > output(1, last).length())) {
      return whole;
    }
    Content ownInput = tests.part(first, last);
    Content ownOutput = content(output(first, last));
    Optional<Content> ownAnswer = expected.map(SubTestSearch::content);
    String place =
        (first == last ? "sub-test " + last : "sub-test " + first + " or " + last)
            + " of "
            + count
            + " fails";
    Execution alone = first == 1 ? prefixRun(last) : run(ownInput);
    if (first > 1 && passes(ownInput, alone, ownAnswer)) {
      place += ", but not alone: is something left over from an earlier one?";
    } else if (wrongOutput && !alone.output().sameAs(ownOutput)) {
      return whole; // The earlier ones change its output, and may rightly change its answer too.
    }
    difference =
        difference.isPresent() && ownAnswer.isPresent()
            ? Comparer.compare(judge.settings().comparison(), ownAnswer.get(), ownOutput)
                .difference()
            : Optional.empty();
    Outcome all = whole.outcome();
    return new CaseResult(
        new Outcome(
            all.verdict(), all.message() + "; " + place, all.cause(), all.places(), difference),
        whole.usage(),
        whole.notes(),
        new CaseResult.Evidence(
            ownInput,
            ownAnswer,
            Optional.of(ownOutput),
            prefixRun(last).stderr(),
            Optional.empty()));
  }

  /** Bisects, but first tries the sub-test that the line of the difference points to. */
  private int firstFailing() throws IOException, InterruptedException {
    long line = whole.outcome().difference().map(Difference::line).orElse(0L);
    long guess = linesEach == 0 ? 0 : (line + linesEach - 1) / linesEach;
    int good = 0;
    int bad = count;
    for (; bad - good > 1; guess--) {
      int middle =
          guess > good && guess < bad && prefixRuns.size() < 2 ? (int) guess : (good + bad) / 2;
      if (passes(middle)) {
        good = middle;
      } else {
        bad = middle;
      }
    }
    return bad;
  }

  /** Whether the solution does right on so many sub-tests. */
  private boolean passes(int first) throws IOException, InterruptedException {
    Content prefix = tests.part(1, first);
    Execution run = prefixRun(first);
    String start = answer.substring(0, first == count ? answer.length() : answerEnd(first));
    return passes(prefix, run, Optional.of(content(start)))
        || (judge.checker().isPresent() && passes(prefix, run, Optional.of(content(answer))));
  }

  private boolean passes(Content given, Execution run, Optional<Content> expected)
      throws IOException, InterruptedException {
    return RunErrors.ofSolution(run, limits(), judge.settings()).isEmpty()
        && (!wrongOutput
            || judge.check(given, run.output(), expected, workspace).verdict() == Verdict.AC);
  }

  /** Where the answer of so many sub-tests ends, if the solution is right on them. */
  private int answerEnd(int first) throws IOException, InterruptedException {
    return linesEach == 1 || (linesEach > 0 && judge.checker().isPresent())
        ? afterLines(answer, 0, first * linesEach)
        : afterTokens(tokens(output(1, first)));
  }

  /** These sub-tests' part of the answer, if it is known where that starts and ends. */
  private Optional<String> expected(int first, int last) throws IOException, InterruptedException {
    if (whole.evidence().answer().isEmpty() || (judge.checker().isPresent() && linesEach == 0)) {
      return Optional.empty();
    }
    int start = answerEnd(first - 1);
    int end = answer.length();
    if (last < count && (linesEach == 1 || judge.checker().isPresent())) {
      end = answerEnd(last);
    } else if (last < count) {
      Content rest = tests.part(last + 1, count);
      Execution run = run(rest);
      end = afterTokens(tokens(answer) - tokens(text(run.output())));
      boolean restIsRight =
          run.succeeded()
              && judge
                      .check(
                          rest,
                          run.output(),
                          Optional.of(content(answer.substring(end))),
                          workspace)
                      .verdict()
                  == Verdict.AC;
      if (!restIsRight || end < start) {
        // All that can show the end now is that every sub-test has as many lines.
        end = afterLines(answer, 0, last * linesEach);
        if (start != afterLines(answer, 0, (first - 1) * linesEach)
            || lines(output(1, last)) != last * linesEach
            || lines(output(1, count)) != count * linesEach) {
          return Optional.empty();
        }
      }
    }
    return Optional.of(answer.substring(start, end));
  }

  /** What the solution printed for these sub-tests, after all the earlier ones. */
  private String output(int first, int last) throws IOException, InterruptedException {
    String all = last == 0 ? "" : text(prefixRun(last).output());
    return first == 1 ? all : all.substring(Math.min(all.length(), output(1, first - 1).length()));
  }

  private Execution prefixRun(int first) throws IOException, InterruptedException {
    if (!prefixRuns.containsKey(first)) {
      prefixRuns.put(first, run(tests.part(1, first)));
    }
    return prefixRuns.get(first);
  }

  private Execution run(Content given) throws IOException, InterruptedException {
    return judge.solution().run(List.of(), given, limits(), workspace);
  }

  private Limits limits() {
    return Limits.ofSolution(
        judge.settings(),
        judge.checker().isPresent() ? Optional.empty() : whole.evidence().answer());
  }

  /** The end of the answer's line on which so many of its tokens have been seen. */
  private int afterTokens(long tokens) {
    Matcher token = Pattern.compile("\\S+").matcher(answer);
    int end = 0;
    for (long i = 0; i < tokens && token.find(); i++) {
      end = token.end();
    }
    return end == 0 ? 0 : afterLines(answer, end, 1);
  }

  private static int afterLines(String text, int from, long lines) {
    int end = from;
    for (long i = 0; i < lines && end < text.length(); i++) {
      end = text.indexOf('\n', end) < 0 ? text.length() : text.indexOf('\n', end) + 1;
    }
    return end;
  }

  private static long tokens(String text) {
    return new StringTokenizer(text).countTokens();
  }

  private static long lines(String text) {
    return text.stripTrailing().lines().count();
  }

  // Latin-1 keeps a character for each byte.

  private static String text(Content content) throws IOException {
    return new String(content.bytes(), ISO_8859_1);
  }

  private static Content content(String text) {
    return Content.of(text.getBytes(ISO_8859_1));
  }
}
