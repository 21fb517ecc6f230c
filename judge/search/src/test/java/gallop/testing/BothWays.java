package gallop.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Recipe;
import gallop.stress.Stress;
import gallop.stress.StressOptions;
import gallop.stress.StressResult;
import gallop.trial.Trial;
import gallop.verdict.Judge;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import java.util.ArrayList;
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
          new WarmPrograms(programs, List.of(Role.values()), List.of(), Optional.empty())
              .prepare()
              .newWorker()) {
        boolean endsItsWorker = expected == Verdict.TLE && words.isEmpty();
        for (int run = 0; run < (endsItsWorker ? 1 : REPEATS); run++) {
          warm = trial(worker, run);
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

  /** What a worker makes of one run of 'stress --seed 1'. */
  public static Trial trial(WorkerProcess worker, long run) throws Exception {
    List<Trial> trials = new ArrayList<>();
    worker.run(List.of(Recipe.of(1, run, false)), trials::add);
    return trials.get(0);
  }

  /** A short stress run must pass in fresh JVMs, with a note that holds the words. */
  public static void assertFallsBack(Folder folder, String words) throws Exception {
    List<Note> notes = new ArrayList<>();
    StressOptions options =
        new StressOptions(1, Long.MAX_VALUE, 2, 0, 1, false, true, false, List.of());
    try (Scratch scratch = new Scratch()) {
      Programs programs =
          Programs.of(Problem.read(folder.path()), Source.read(folder.file("Main.java")), scratch);
      StressResult result =
          new Stress(programs, Optional.empty(), options, notes::add)
              .run(progress -> {}, found -> {});
      assertEquals(
          List.of(Verdict.AC, false), List.of(result.verdict(), result.warm()), result::toString);
    }
    String said = notes.toString();
    assertTrue(
        said.contains(words)
            && said.contains("going on with fresh JVMs")
            && !said.contains("disagree"),
        said);
  }

  private static void assertOutcome(String how, Verdict expected, String words, Outcome said) {
    assertEquals(expected, said.verdict(), how + ": " + said);
    assertTrue(said.message().contains(words), how + ": " + said);
  }
}
