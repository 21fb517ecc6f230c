package gallop.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Recipe;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.worker.Trial;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.util.List;
import java.util.Optional;

/** Holds a problem's programs to one verdict in a worker and in fresh JVMs. */
public final class BothWays {
  private static final int REPEATS = 4;

  private BothWays() {}

  /**
   * The worker has several runs, so that leftovers would show. Both messages must hold the words.
   */
  public static void assertVerdict(Verdict expected, String words, Folder folder) throws Exception {
    try (Scratch scratch = new Scratch()) {
      Programs programs =
          Programs.of(Problem.read(folder.path()), Source.read(folder.file("Main.java")), scratch);
      Trial warm = null;
      try (WorkerProcess worker =
          new WarmPrograms(programs, List.of(), Optional.empty()).prepare().newWorker()) {
        boolean endsItsWorker = expected == Verdict.TLE && words.isEmpty();
        for (int run = 0; run < (endsItsWorker ? 1 : REPEATS); run++) {
          worker.submit(Recipe.of(1, run, false));
          warm = worker.next();
          assertOutcome("warm", expected, words, warm.result().outcome());
        }
      }
      Outcome fresh =
          Judge.fresh(programs, List.of(), true, note -> {})
              .judge(warm.input().content(), Optional.empty(), scratch.newWorkspace())
              .outcome();
      assertOutcome("fresh", expected, words, fresh);
    }
  }

  private static void assertOutcome(String how, Verdict expected, String words, Outcome said) {
    assertEquals(expected, said.verdict(), how + ": " + said);
    assertTrue(said.message().contains(words), how + ": " + said);
  }
}
