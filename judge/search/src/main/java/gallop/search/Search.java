package gallop.search;

import gallop.run.Jobs;
import gallop.spec.Input;
import gallop.trial.Trial;
import gallop.verdict.Note;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * Looks for the first failure among a strategy's inputs. They run side by side but are taken in
 * order, so the failure is the same for any number of jobs. Only fresh JVMs can confirm it.
 */
public final class Search {
  // How many batches each job may run ahead. Warm ones are short, and must go on during an audit.
  private static final int WARM_LEAD = 16;
  private static final int FRESH_LEAD = 3;

  private final Strategy strategy;
  private final FreshRunner authority;
  private final int jobs;
  private final Runnable progress;
  private final Audits audits = new Audits();
  // The first run that the strategy has not learnt of.
  private long next;

  /** Fresh JVMs have contradicted a warm trial. */
  private static final class Overruled extends IOException {
    private static final long serialVersionUID = 1;
    final transient Trial fresh;

    Overruled(Trial fresh, String how) {
      super("warm and fresh runs disagree: " + how);
      this.fresh = fresh;
    }
  }

  public Search(Strategy strategy, FreshRunner authority, int jobs, Runnable progress) {
    this.strategy = strategy;
    this.authority = authority;
    this.jobs = jobs;
    this.progress = progress;
  }

  /** Goes on from where the last call has stopped, up to the run with the number end. */
  public Optional<Trial> find(Runner runner, long end, Budget budget)
      throws IOException, InterruptedException {
    while (true) {
      try {
        Optional<Trial> suspect = firstSuspect(runner, end, budget);
        if (suspect.isEmpty()) {
          return suspect;
        }
        Trial confirmed = confirm(suspect.get(), runner, budget);
        if (strategy.isFailure(confirmed)) {
          return Optional.of(confirmed);
        }
        learn(confirmed);
      } catch (NeedsFreshJvm e) {
        runner.fallBack(e);
        strategy.restartAt(next);
      } catch (Overruled e) {
        audits.finish(e.fresh.run());
        runner.fallBack(new NeedsFreshJvm(e.getMessage()));
        if (strategy.isFailure(e.fresh) && !e.fresh.endedEarly()) {
          // A pass comes without its draws, and the report goes by those.
          Input input = authority.withDraws(e.fresh.input());
          return Optional.of(
              new Trial(input, e.fresh.result(), e.fresh.nanos(), e.fresh.findings()));
        }
        next = Math.min(next, e.fresh.run());
        strategy.restartAt(next);
      }
    }
  }

  private Optional<Trial> firstSuspect(Runner runner, long end, Budget budget)
      throws IOException, InterruptedException {
    try (Jobs<List<Trial>> pending = new Jobs<>(jobs, runner.isWarm() ? WARM_LEAD : FRESH_LEAD);
        Round round = new Round(strategy, runner, next, end, budget, jobs)) {
      for (Trial pass : audits.unfinished()) {
        pending.submit(() -> audit(pass, budget));
      }
      while (true) {
        round.dealTo(pending);
        for (Trial pass : audits.due(pending.isEmpty())) {
          pending.submit(() -> audit(pass, budget));
        }
        if (pending.isEmpty()) {
          return Optional.empty();
        }
        for (Trial trial : pending.take(progress)) {
          budget.start();
          if (strategy.isFailure(trial)) {
            return Optional.of(trial);
          } else if (runner.isWarm() && trial.verdict() == Verdict.AC) {
            audits.consider(trial);
          }
          learn(trial);
        }
      }
    }
  }

  private void learn(Trial trial) throws IOException, InterruptedException {
    strategy.learn(trial);
    next = trial.run() + 1;
  }

  /** Runs a suspect again in fresh JVMs, now that nothing else is running. */
  private Trial confirm(Trial suspect, Runner runner, Budget budget)
      throws IOException, InterruptedException {
    if (runner.isSureOf(suspect)) {
      return suspect;
    }
    Trial again = authority.repeat(suspect);
    budget.refund(again.nanos());
    if (runner.isWarm()) {
      requireAgreement(suspect, again);
    } else if (suspect.verdict() == Verdict.TLE && again.passes()) {
      return again.with(
          again
              .result()
              .withNote(Note.warning("an input was over the time limit in one run of two")));
    }
    return again;
  }

  /** An audit that agrees adds no trial. */
  private List<Trial> audit(Trial pass, Budget budget) throws IOException, InterruptedException {
    Trial again = authority.repeat(pass);
    budget.refund(again.nanos() / jobs);
    requireAgreement(pass, again);
    audits.finish(pass.run());
    return List.of();
  }

  private static void requireAgreement(Trial warm, Trial fresh) throws IOException {
    if (!warm.input().content().sameAs(fresh.input().content())) {
      throw new Overruled(fresh, "for the same seed the generator printed another input");
    } else if (warm.verdict() != fresh.verdict() && !(warm.passes() && fresh.passes())) {
      throw new Overruled(
          fresh,
          "run %s was %s warm and %s in a fresh JVM"
              .formatted(warm.run() + 1, warm.verdict(), fresh.verdict()));
    }
  }
}
