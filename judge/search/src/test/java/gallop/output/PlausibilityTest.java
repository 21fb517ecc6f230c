package gallop.output;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import gallop.problem.SettingsFile;
import gallop.run.Execution;
import gallop.run.HeadAndTail;
import gallop.run.Program;
import gallop.run.Workspace;
import gallop.testing.Specs;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The solutions here only pretend to run. A slash stands for a line break. */
class PlausibilityTest {
  private static final String SUB_TESTS = "t / t times: x / 1 <= t <= 9 / 0 <= x <= 9";

  @TempDir Path temp;
  private String settings = "";
  private String spec = SUB_TESTS;

  /** The samples are written as input>answer, with semicolons between them. */
  private String fault(String samples, String input, UnaryOperator<String> solve) throws Exception {
    Program solution =
        (arguments, given, limits, workspace) ->
            new Execution(
                Execution.Ending.EXITED,
                0,
                "",
                Content.of(solve.apply(given.head())),
                new HeadAndTail(),
                Execution.Usage.ofWarmRun(1));
    Judge judge =
        new Judge(
            new SettingsFile(temp, settings).settings(),
            false,
            solution,
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    List<UsualForm.Sample> known =
        Stream.of(samples.replace('/', '\n').split(";"))
            .filter(sample -> !sample.isEmpty())
            .map(sample -> sample.split(">", -1))
            .map(pair -> new UsualForm.Sample(pair[0], pair[1]))
            .toList();
    try (Workspace workspace = new Workspace(temp.resolve("case"))) {
      Content given = Content.of(input.replace('/', '\n') + "\n");
      CaseResult result =
          new Plausibility(Optional.of(Specs.of(spec)), new UsualForm(known), true)
              .review(judge.judge(given, Optional.empty(), workspace), judge, workspace);
      return result.verdict() == Verdict.WA ? result.outcome().message() : "";
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7>12                    | 0     | ''           | nothing was printed
          7>1 2;8>1 3             | 0     | ' '          | nothing was printed
          2/5 6>1/1;3/5 6 7>1/1/1 | 1/5   | ''           | nothing was printed
          abc>Yes                 | x     | ''           | nothing was printed
          7>Yes;8>No              | 9     | NO           | the answers spell it No
          7>1                     | 9     | 1 NaN        | has NaN
          7>1                     | 9     | -Infinity    | has -Infinity
          abc>ab                  | xyz   | null         | has null
          7>1                     | 9     | [I@1b6d3586  | has [I@1b6d3586
          ''                      | 9     | [[Ljava.lang.String;@4554617c | has [[Ljava
          """)
  void whatNoAnswerLooksLikeIsWrong(String samples, String input, String output, String message)
      throws Exception {
    String fault = fault(samples, input, any -> output);
    assertTrue(fault.contains(message), fault);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                        | 9       | ''       | there is no sample
          7>1;8>                    | 9       | ''       | a sample is empty too
          3/2 4 5>2 4               | 1/5     | ''       | the even numbers
          3/2 4 5>2 4;4/2 4 6 7>2 4 6 | 1/5   | ''       | the same with two samples
          atcoder>tcdr;xyz>xyz      | aaa     | ''       | the consonants
          5 1/3>8                   | 5 0     | ''       | no queries
          7>Infinity                | 9       | Infinity | a sample has it
          abc>cba                   | llun    | null     | the reverse
          abC>abc;ABc>XYZ           | ABc     | ABC      | the letter case is the task
          7>Yes                     | 9       | No       | a word that no sample has
          97>a                      | 65      | A        | a single letter
          """)
  void whatMayBeAnAnswerIsLeftAlone(String samples, String input, String output, String why)
      throws Exception {
    assertEquals("", fault(samples, input, any -> output), why);
  }

  @Test
  void theSettingsAndTheSpecMayAllowMore() throws Exception {
    settings = "ignore-case = true";
    assertEquals("", fault("7>Yes", "9", any -> "YES"));
    spec = "q / q times: 1 x or 2 / 1 <= q, x <= 9";
    assertEquals("", fault("2/1 5/2>5", "1/1 5", any -> ""));
  }

  private interface Answer {
    String of(int number, int x, int sumSoFar);
  }

  private static UnaryOperator<String> eachTest(Answer answer) {
    return input -> {
      List<String> lines = new ArrayList<>();
      int sum = 0;
      for (String x : input.lines().skip(1).toList()) {
        sum += Integer.parseInt(x);
        lines.add(answer.of(lines.size() + 1, Integer.parseInt(x), sum));
      }
      return String.join("\n", lines);
    };
  }

  @Test
  void aSubTestMustGetTheSameOutputAlone() throws Exception {
    String fault = fault("", "3/5/5/1", eachTest((number, x, sum) -> "" + sum));
    assertTrue(fault.startsWith("sub-test 3 prints '11' here, but '1' alone"), fault);
    String labelled = fault("", "2/5/1", eachTest((i, x, sum) -> "Case #" + i + ": " + sum));
    assertTrue(labelled.startsWith("sub-test 2 prints"), labelled);
  }

  @Test
  void aLabelARoundingOrChanceIsNoLeftover() throws Exception {
    assertEquals("", fault("", "2/5/1", eachTest((i, x, sum) -> "Case #" + i + ": " + x)));
    AtomicInteger runs = new AtomicInteger();
    assertEquals(
        "", fault("", "2/5/1", eachTest((i, x, sum) -> x == 5 ? "5" : "" + runs.addAndGet(1))));
    settings = "float-tolerance = 1e-6";
    assertEquals("", fault("", "2/5/1", eachTest((i, x, sum) -> x + ".00000000" + sum)));
  }

  @Test
  void oneAnswerForAllRowsOrARowThatMayNotStandAloneShowsNothing() throws Exception {
    assertEquals("", fault("", "2/5/1", input -> input.contains("5") ? "5" : "1"));
    spec = SUB_TESTS + " / t >= 2";
    assertEquals("", fault("", "2/5/1", eachTest((number, x, sum) -> "" + sum)));
  }
}
