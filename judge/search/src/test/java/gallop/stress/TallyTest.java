package gallop.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.draws.Tape;
import gallop.problem.Content;
import gallop.run.Execution;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TallyTest {
  @Test
  void distinctInputsAreCountedExactlyUpToALimit() throws IOException {
    CaseResult pass =
        new CaseResult(
            Outcome.ACCEPTED,
            Optional.of(Execution.Usage.ofWarmRun(1)),
            List.of(),
            CaseResult.Evidence.NONE);
    Tally tally = new Tally();
    for (int run = 0; run < 50_000; run++) {
      tally.add(
          new Trial(
              new Input(Recipe.of(1, run, false), Content.of(run / 2 * 2 + "\n"), Tape.EMPTY),
              pass,
              1));
    }
    assertEquals(25_000, tally.progress().distinct());
    assertTrue(tally.progress().distinctExact());
    for (int run = 0; run < 50_000; run++) {
      tally.add(
          new Trial(
              new Input(Recipe.of(1, run, false), Content.of("x" + run), Tape.EMPTY), pass, 1));
    }
    assertEquals(30_000, tally.progress().distinct());
    assertFalse(tally.progress().distinctExact());
  }
}
