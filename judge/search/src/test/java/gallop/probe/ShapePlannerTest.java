package gallop.probe;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.run.Execution;
import gallop.testing.Specs;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ShapePlannerTest {
  // It is only planned here, and never run.
  private static final Plan SCREENING = new Screening(null, null, 0, 0, note -> {});
  private static final String TREE =
      "n / n-1 times: u v w / 2 <= n <= 100 / 1 <= u, v <= n / 1 <= w <= 9 / u v is tree";

  /** The names of all its plans, where those whose name has the word take ten times as long. */
  private static List<String> names(String slow) {
    Planner planner = new ShapePlanner(Specs.of(TREE), 0, SCREENING, note -> {});
    List<Tried> tried = new ArrayList<>();
    for (Optional<Plan> plan = planner.next(tried); plan.isPresent(); plan = planner.next(tried)) {
      Execution.Usage usage =
          new Execution.Usage(plan.get().name().contains(slow) ? 1000 : 100, 0, Optional.empty());
      tried.add(
          new Tried(
              plan.get(),
              new CaseResult(
                  Outcome.ACCEPTED, Optional.of(usage), List.of(), CaseResult.Evidence.NONE)));
    }
    return tried.stream().map(one -> one.plan().name()).toList();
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

  /** The inputs that are tried even when the time is up. */
  private static List<String> needed(String spec) throws Exception {
    Planner planner = new ShapePlanner(Specs.of(spec), 0, SCREENING, note -> {});
    List<String> inputs = new ArrayList<>();
    for (Optional<Plan> plan = planner.next(List.of());
        plan.isPresent();
        plan = planner.next(List.of())) {
      if (plan.get().isNeeded() && !plan.get().equals(SCREENING)) {
        inputs.add(
            plan.get().make(1).orElseThrow().input().content().head().strip().replace('\n', ' '));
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
  void aScaleShrinksEverySizeAndKeepsTheShape() throws Exception {
    Planner planner =
        new ShapePlanner(
            Specs.of("n q / a[n] / b[q] / 1 <= n <= 400 / 1 <= q <= 200 / 1 <= a, b <= 9"),
            0,
            SCREENING,
            note -> {});
    planner.next(List.of());
    planner.next(List.of());
    Plan highest = planner.next(List.of()).orElseThrow();
    assertEquals(400, highest.make(1).orElseThrow().size());
    assertEquals("4 2\n9 9 9 9\n9 9\n", highest.make(0.01).orElseThrow().input().content().head());
  }
}
