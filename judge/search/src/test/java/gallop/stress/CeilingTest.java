package gallop.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import gallop.run.Execution;
import gallop.search.Coverage;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.testing.Specs;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The programs here are only a cost in time, so no test waits for one. */
class CeilingTest {
  private static final long TIMEOUT_NANOS = 1_000_000_000;

  private static final Outcome TIMEOUT = new Outcome(Verdict.FAIL, "", Cause.Plain.TIMEOUT);

  private int timeouts;

  /**
   * Searches as 'stress' does, with a reference that takes so many nanoseconds on given numbers.
   */
  private Map<String, Long> reached(String text, ToDoubleFunction<double[]> cost)
      throws IOException {
    Spec spec = Specs.of(text);
    Coverage coverage = new Coverage(Optional.of(spec));
    Ceiling ceiling = new Ceiling(spec, coverage);
    for (int run = 0; run < 3000; ) {
      Input input = spec.make(ceiling.fit(Recipe.of(1, run, true)));
      double[] numbers =
          Stream.of(input.content().head().split("\\s+"))
              .limit(2)
              .mapToDouble(Double::parseDouble)
              .toArray();
      long nanos = (long) (50_000 + cost.applyAsDouble(numbers));
      timeouts += nanos > TIMEOUT_NANOS ? 1 : 0;
      Trial trial = trial(input, nanos > TIMEOUT_NANOS ? TIMEOUT : Outcome.ACCEPTED, nanos);
      run += ceiling.wantsAgain(trial) ? 0 : 1;
    }
    return coverage.reached().stream()
        .collect(Collectors.toMap(Coverage.Reached::name, Coverage.Reached::peak));
  }

  private static Trial trial(Input input, Outcome outcome, long nanos) {
    CaseResult pass =
        new CaseResult(
            Outcome.ACCEPTED,
            Optional.of(Execution.Usage.ofWarmRun(1)),
            List.of(),
            CaseResult.Evidence.NONE);
    return new Trial(
        input,
        outcome.verdict().passes() ? pass : CaseResult.ofInput(outcome, Content.EMPTY),
        nanos);
  }

  @Test
  void anExponentialReferenceCostsTheValuesNothing() throws IOException {
    Map<String, Long> reached =
        reached("n / a[n] / 1 <= n <= 2e5 / 1 <= a <= 1e9", input -> 10 * Math.pow(2, input[0]));
    assertEquals(24, reached.get("n"), 4);
    assertEquals(1_000_000_000, reached.get("a"));
    assertTrue(timeouts <= 1, () -> timeouts + " timeouts");
  }

  @Test
  void aReferenceThatIsLinearInOneValueCostsTheOthersNothing() throws IOException {
    Map<String, Long> reached =
        reached("n k / a[n] / 1 <= n <= 2e5 / 1 <= k, a <= 1e18", input -> 3 * input[1]);
    assertEquals(1e6, reached.get("k"), 1e5);
    assertEquals(1_000_000_000_000_000_000L, reached.get("a"));
    assertTrue(reached.get("n") > 100);
    assertEquals(1, timeouts);
  }

  @Test
  void rangesStayFarOutWhereOnlyTheirWidthCosts() throws IOException {
    Map<String, Long> reached =
        reached("l r / 1 <= l <= r <= 1e18", input -> 3 * (input[1] - input[0]));
    assertEquals(1_000_000_000_000_000_000L, reached.get("l"));
    assertEquals(1, timeouts);
  }

  @Test
  void aReferenceThatFailsOnATinyInputIsAtFault() throws IOException {
    Spec spec = Specs.of("n / a[n] / 1 <= n, a <= 1e9");
    Ceiling ceiling = new Ceiling(spec, new Coverage(Optional.of(spec)));
    Input tiny = spec.make(ceiling.fit(Recipe.of(1, 0, true)));
    assertFalse(ceiling.wantsAgain(trial(tiny, TIMEOUT, TIMEOUT_NANOS)));
    assertFalse(ceiling.wantsAgain(trial(tiny, new Outcome(Verdict.FAIL, "failed"), 1)));
    assertEquals(List.of(), ceiling.notes());
  }

  @Test
  void onePauseOfTheMachineLowersNothing() throws IOException {
    Spec spec = Specs.of("k / 1 <= k <= 1e9");
    Ceiling ceiling = new Ceiling(spec, new Coverage(Optional.of(spec)));
    assertFalse(
        ceiling.wantsAgain(
            trial(spec.make(ceiling.fit(Recipe.of(1, 0, true))), Outcome.ACCEPTED, 1000)));
    Input large = spec.make(ceiling.fit(Recipe.of(1, 3, true)));
    assertTrue(ceiling.wantsAgain(trial(large, Outcome.ACCEPTED, TIMEOUT_NANOS / 2)));
    assertFalse(ceiling.wantsAgain(trial(large, Outcome.ACCEPTED, 1000)));
    assertEquals(List.of(), ceiling.notes());
  }
}
