package gallop.probe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.draws.Tape;
import gallop.problem.Content;
import gallop.run.Execution;
import gallop.search.SpecInputs;
import gallop.spec.Input;
import gallop.spec.Spec;
import gallop.testing.Specs;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ExtremeShapesTest {
  private static final String TREE =
      "n / n-1 times: u v w / 2 <= n <= 100 / 1 <= u, v <= n / 1 <= w <= 9 / u v is tree";

  /** The names of all its plans, where those whose name has the word take ten times as long. */
  private static List<String> names(String slow) {
    return names(extremes(TREE), slow);
  }

  private static List<String> names(Extremes extremes, String slow) {
    for (int run = 0; extremes.recipe(run).isPresent(); run++) {
      long cpuMs = extremes.plan(run).name().contains(slow) ? 1000 : 100;
      Execution.Usage usage = new Execution.Usage(cpuMs, 0, Optional.empty());
      CaseResult pass =
          new CaseResult(Outcome.ACCEPTED, Optional.of(usage), List.of(), CaseResult.Evidence.NONE);
      extremes.learn(
          new Trial(
              new Input(extremes.recipe(run).orElseThrow(), Content.of("1"), Tape.EMPTY), pass, 0));
    }
    return extremes.tried.stream().map(one -> one.plan().name()).toList();
  }

  private static Extremes extremes(String spec) {
    return new ExtremeShapes(new SpecInputs(Specs.of(spec)), 0, 1, note -> {});
  }

  private static Input input(Extremes extremes, int run) throws Exception {
    return extremes.inputs.record(extremes.recipe(run).orElseThrow()).orElseThrow();
  }

  @Test
  void theLikeliestComeFirstAndNoneTwice() {
    List<String> names = names("nothing");
    assertEquals(
        List.of("smallest", "largest", "largest, at upper bounds, path, in order"),
        names.subList(0, 3));
    assertEquals(names.size(), Set.copyOf(names).size());
    Specs.of(TREE)
        .largestShapes()
        .forEach(shape -> assertTrue(names.contains(shape.toString()), shape::toString));
  }

  @Test
  void aSlowShapeIsFollowedUpBeforeTheRestAreDone() {
    List<String> names = names("star");
    assertTrue(
        names.indexOf("largest, at upper bounds, star, in order")
            < names.indexOf("largest, random tree"),
        names::toString);
    List<String> even = names("nothing");
    assertTrue(
        even.indexOf("largest, at upper bounds, star, in order")
            > even.indexOf("largest, random tree"),
        even::toString);
  }

  @Test
  void eachSizeIsHalvedAloneUnderEachShape() throws Exception {
    Extremes extremes = extremes("s / p / 1 <= |s|, |p| <= 200 / s, p is string of \"ab\"");
    List<String> names = names(extremes, "nothing");
    Input input =
        input(extremes, names.indexOf("largest, one letter but for the last, |p| halved"));
    assertEquals("a".repeat(199) + "b\n" + "a".repeat(100) + "b\n", input.content().head());
    assertTrue(names.contains("largest, periodic, |s| halved"), names::toString);
    assertTrue(names.indexOf("largest, first letter only, |p| halved") < names.indexOf("small 1"));
  }

  @Test
  void smallInputsComeAtTheConstantsOfTheSolutionAndOfTheSpec() throws Exception {
    Spec spec =
        Specs.of("n k / a[n] / 1 <= n <= 1e5 / 1 <= k <= 4321 / 1 <= a <= 1e9")
            .withConstants(List.of(77L, 98_765L));
    List<String> inputs = new ArrayList<>();
    for (int run = 0; run < 6000; run++) {
      inputs.add(spec.make(Screening.smallRecipe(spec, 0, run, true)).content().head());
    }
    for (String wanted : List.of("77 .*", "\\d 76\n.*98766.*", "1 \\d+\n4321\n")) {
      assertTrue(inputs.stream().anyMatch(input -> input.matches("(?s)" + wanted)), wanted);
    }
  }

  /** The inputs for the bounds, among those that are tried even when the time is up. */
  private static List<String> needed(String spec) throws Exception {
    Extremes extremes = extremes(spec);
    List<String> inputs = new ArrayList<>();
    for (int run = 0; run < extremes.needed(); run++) {
      String text = input(extremes, run).content().head().strip().replace('\n', ' ');
      if (extremes.plan(run).name().endsWith(" bound")) {
        inputs.add(text);
      }
    }
    return inputs;
  }

  @Test
  void eachValueIsTriedAtEachBoundHoweverShortTheTime() throws Exception {
    assertEquals(List.of("9 0", "-9 0", "0 9", "0 -9"), needed("a b / -9 <= a, b <= 9"));
    assertEquals(List.of("9 1", "1 1", "1 9", "1 1"), needed("a b / 1 <= a, b <= 9 / a + b <= 10"));
    assertEquals(
        List.of("2 9 9", "2 -9 -9"), needed("t / t times: x / 1 <= t <= 1e5 / -9 <= x <= 9"));
  }

  @Test
  void aCountOfTestsReachesItsBoundUnderASumToo() throws Exception {
    assertEquals(
        List.of("4 a a a a", "1 aaaa"),
        needed("t / t times: s / 1 <= t, |s| <= 4 / s is string of \"ab\" / sum |s| <= 4"));
  }

  @Test
  void aScaleShrinksEverySizeAndKeepsTheShape() throws Exception {
    Extremes extremes =
        extremes("n q / a[n] / b[q] / 1 <= n <= 400 / 1 <= q <= 200 / 1 <= a, b <= 9");
    input(extremes, 0);
    input(extremes, 1);
    Input highest = input(extremes, 2);
    assertEquals(Map.of("n", 400L, "q", 200L), extremes.inputs.sizes(highest));
    Input scaled = extremes.inputs.record(extremes.inputs.scaled(highest, 0.01)).orElseThrow();
    assertEquals("4 2\n9 9 9 9\n9 9\n", scaled.content().head());
  }
}
