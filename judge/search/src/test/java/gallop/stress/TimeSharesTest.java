package gallop.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.problem.Problem;
import gallop.run.Execution;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.testing.Folder;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.warm.worker.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeSharesTest {
  private static final long MS = 1_000_000;

  /**
   * The times are of one run in ms: making, reference, the solution's CPU and wall, and judging.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          reference = python3 a.py | 1000 | 1 | 18 | 1 | 1 | 19 | the reference takes 90% of the time, 18.0 ms a run; a command has to start each time, and tests/Reference.java would not
          name = a                 | 1000 | 6 | 1  | 1 | 1 | 2  | the generator takes 75% of the time, 6.0 ms a run
          name = a                 | 1000 | 0 | 1  | 0 | 9 | 10 | the solution takes 90% of the time, 9.0 ms a run
          name = a                 | 1000 | 0 | 1  | 1 | 1 | 10 | comparing the outputs takes 80% of the time, 8.0 ms a run
          interactor = ./talk      | 1000 | 0 | 0  | 1 | 9 | 10 | waiting for the interactor takes 90% of the time, 9.0 ms a run; a command has to start each time, and tests/Interactor.java would not
          name = quick             | 9000 | 0 | 1  | 0 | 0 | 1  |
          name = short             | 10   | 0 | 50 | 0 | 0 | 50 |
          """)
  void aLowRateIsLaidOnTheProgramThatTakesTheTime(
      String setting,
      int runs,
      long making,
      long reference,
      long cpu,
      long wall,
      long judging,
      String note,
      @TempDir Path temp)
      throws IOException {
    Execution.Usage usage = new Execution.Usage(cpu, wall * MS, Optional.empty());
    CaseResult pass =
        new CaseResult(Outcome.ACCEPTED, Optional.of(usage), List.of(), CaseResult.Evidence.NONE);
    TimeShares shares = new TimeShares();
    for (int run = 0; run < runs; run++) {
      Input input = Input.none(Recipe.of(1, run, false));
      shares.add(new Trial(input, pass, judging * MS, reference * MS, making * MS));
    }
    Problem problem = Problem.read(Folder.sum(temp).settings(setting).path());
    assertEquals(Optional.ofNullable(note), shares.note(problem));
  }
}
