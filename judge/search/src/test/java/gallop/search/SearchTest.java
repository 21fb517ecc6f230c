package gallop.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.run.Execution;
import gallop.run.Scratch;
import gallop.spec.Recipe;
import gallop.testing.Specs;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The engine by itself. Its programs are functions of the run's number, so no test waits for one.
 */
class SearchTest {
  private static final Outcome WRONG = new Outcome(Verdict.WA, "");
  private static final Outcome SLOW = new Outcome(Verdict.TLE, "", Cause.Plain.TIMEOUT);
  private static final Inputs INPUTS = new SpecInputs(Specs.of("n / 1 <= n <= 1"));

  @TempDir Path temp;
  private final List<Long> learnt = new ArrayList<>();
  private final List<Long> judgedFresh = new CopyOnWriteArrayList<>();
  private final Strategy counting =
      new Strategy() {
        @Override
        public Optional<Recipe> recipe(long run) {
          return Optional.of(Recipe.plain(run, 0));
        }

        @Override
        public void learn(Trial trial) {
          learnt.add(trial.run());
        }
      };

  private static Trial judged(Trial made, Outcome outcome) {
    Optional<Execution.Usage> usage = Optional.of(Execution.Usage.ofWarmRun(1));
    return made.with(new CaseResult(outcome, usage, List.of(), CaseResult.Evidence.NONE));
  }

  private FreshRunner fresh(LongFunction<Outcome> solution, boolean oneAtATime) {
    Oracle oracle =
        (trial, workspace) -> {
          judgedFresh.add(trial.run());
          return judged(trial, solution.apply(trial.run()));
        };
    return new FreshRunner(new Scratch(temp), INPUTS, List.of(oracle), oneAtATime);
  }

  /** Stands for workers, which hand over to the fresh runner once they are overruled. */
  private static Runner warm(LongFunction<Outcome> solution, FreshRunner fresh) {
    return new Runner() {
      private volatile boolean trusted = true;

      @Override
      public void run(List<Recipe> batch, Trial.Receiver receiver)
          throws IOException, InterruptedException {
        if (trusted) {
          receiver.take(judged(INPUTS.make(batch.get(0)), solution.apply(batch.get(0).run())));
        } else {
          fresh.run(batch, receiver);
        }
      }

      @Override
      public boolean isSureOf(Trial failure) {
        return !trusted;
      }

      @Override
      public boolean isWarm() {
        return trusted;
      }

      @Override
      public void fallBack(NeedsFreshJvm why) {
        trusted = false;
      }
    };
  }

  private Optional<Long> find(Runner runner, FreshRunner authority, int jobs, long end)
      throws Exception {
    return new Search(counting, authority, jobs, () -> {})
        .find(runner, end, Budget.unlimited())
        .map(Trial::run);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 8})
  void theFirstFailureIsTheSameForAnyJobsAndAllBeforeItIsLearntInOrder(int jobs) throws Exception {
    LongFunction<Outcome> solution = run -> run >= 700 ? WRONG : Outcome.ACCEPTED;
    FreshRunner fresh = fresh(solution, false);
    assertEquals(Optional.of(700L), find(warm(solution, fresh), fresh, jobs, 5000));
    assertEquals(LongStream.range(0, 700).boxed().toList(), learnt);
    assertTrue(judgedFresh.contains(700L));
  }

  @Test
  void aFailureThatOnlyFreshJvmsShowIsFoundByAnAudit() throws Exception {
    FreshRunner fresh = fresh(run -> run == 64 ? WRONG : Outcome.ACCEPTED, false);
    assertEquals(Optional.of(64L), find(warm(run -> Outcome.ACCEPTED, fresh), fresh, 2, 300));
  }

  @Test
  void anAuditThatIsCutShortByAFallBackIsDoneAgain() throws Exception {
    // Run 101 ends the round while the audit of run 64 is still behind it in the queue.
    FreshRunner fresh = fresh(run -> run == 64 ? WRONG : Outcome.ACCEPTED, false);
    Runner warm = warm(run -> run == 101 ? WRONG : Outcome.ACCEPTED, fresh);
    assertEquals(Optional.of(64L), find(warm, fresh, 1, 300));
  }

  @Test
  void aWarmFailureThatFreshJvmsDenyHandsTheRestToThem() throws Exception {
    FreshRunner fresh = fresh(run -> run == 9 ? WRONG : Outcome.ACCEPTED, false);
    Runner warm = warm(run -> run == 5 ? WRONG : Outcome.ACCEPTED, fresh);
    assertEquals(Optional.of(9L), find(warm, fresh, 2, 300));
    assertEquals(LongStream.range(0, 9).boxed().toList(), learnt);
  }

  @Test
  void aTimeoutBesideOtherRunsMustHappenAgainAlone() throws Exception {
    FreshRunner crowded = fresh(run -> run == 1 || run == 3 ? SLOW : Outcome.ACCEPTED, false);
    FreshRunner alone = fresh(run -> run == 3 ? SLOW : Outcome.ACCEPTED, true);
    assertEquals(Optional.of(3L), find(crowded, alone, 2, 10));
    assertEquals(List.of(0L, 1L, 2L), learnt);
  }

  @Test
  void aTimeoutAloneIsBelievedAtOnce() throws Exception {
    FreshRunner alone = fresh(run -> SLOW, true);
    assertEquals(Optional.of(0L), find(alone, alone, 2, 1));
    assertEquals(List.of(0L), judgedFresh);
  }

  @Test
  void theFirstRunIsTriedHoweverShortTheTime() throws Exception {
    FreshRunner fresh = fresh(run -> Outcome.ACCEPTED, false);
    new Search(counting, fresh, 2, () -> {}).find(fresh, 100, new Budget(0));
    assertEquals(List.of(0L), learnt);
  }
}
