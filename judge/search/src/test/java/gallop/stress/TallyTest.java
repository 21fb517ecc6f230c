package gallop.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import gallop.draws.Tape;
import gallop.problem.Content;
import gallop.run.Execution;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.warm.worker.Trial;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TallyTest {
  @Test
  void aMillionDistinctInputsAreEstimatedFromASample() throws IOException {
    CaseResult pass =
        new CaseResult(
            Outcome.ACCEPTED,
            Optional.of(Execution.Usage.ofWarmRun(1)),
            List.of(),
            CaseResult.Evidence.NONE);
    Tally tally = new Tally();
    for (int run = 0; run < 1_100_000; run++) {
      tally.add(
          new Trial(
              new Input(Recipe.of(1, run, false), Content.of(run % 1_000_000 + "\n"), Tape.EMPTY),
              pass,
              1));
    }
    assertEquals(1_000_000, tally.progress().distinct(), 50_000);
    assertFalse(tally.progress().distinctExact());
  }
}
