package gallop.stress.shrink;

import gallop.problem.Content;
import gallop.stress.draws.Draws;
import gallop.stress.draws.Tape;
import gallop.stress.worker.Attempt;
import gallop.stress.worker.Plan;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/**
 * Tries edited tapes and keeps the best failure so far. Every candidate comes out of the user's own
 * generator, so it is an input that the generator could have printed.
 */
public final class Candidates {
  /** Makes and judges the input of a plan. */
  public interface Trial {
    Attempt run(Plan plan) throws IOException, InterruptedException;
  }

  private final Trial trial;
  private final long patienceMs;
  private final Set<Long> tried = new HashSet<>();
  private volatile Attempt best;
  private int bestTokens;
  private boolean preferShortText;

  public Candidates(Attempt failure, Trial trial, long patienceMs) throws IOException {
    this.trial = trial;
    this.patienceMs = patienceMs;
    best = failure;
    bestTokens = Attempt.tokens(failure.input().orElseThrow());
  }

  /** Safe to call from another thread, at any moment. */
  public Attempt best() {
    return best;
  }

  Tape tape() {
    return best.tape();
  }

  /** From now on, of two inputs with as many tokens, only a shorter text is better. */
  void preferShortText() {
    preferShortText = true;
    tried.clear();
  }

  /** Plays the draws back, and returns whether that gave a better failure. */
  boolean offer(long[] draws) throws IOException, InterruptedException {
    long hash = draws.length;
    for (long draw : draws) {
      hash = Long.rotateLeft((hash ^ draw) * 0x9E3779B97F4A7C15L, 31);
    }
    return tried.add(hash) && offer(plan(best.plan().seed(), Draws.Mode.REPLAY, draws, bestTokens));
  }

  /** Starts with the given draws and lets a new seed supply the rest. */
  boolean offerWithNewEnd(long[] start, int seed, Draws.Mode mode)
      throws IOException, InterruptedException {
    return offer(plan(seed, mode, start, tape().length() == 0 ? bestTokens : bestTokens - 1));
  }

  /** How many draws the generator takes when it is given these; more than that if it fails. */
  int drawsUsed(long[] draws) throws IOException, InterruptedException {
    Attempt attempt = trial.run(plan(best.plan().seed(), Draws.Mode.REPLAY, draws, Plan.UNJUDGED));
    return attempt.input().isPresent() ? attempt.tape().length() : Integer.MAX_VALUE;
  }

  private Plan plan(int seed, Draws.Mode mode, long[] draws, int mostTokens) {
    return new Plan(best.plan().run(), seed, mode, Tape.of(draws), mostTokens, patienceMs);
  }

  private boolean offer(Plan plan) throws IOException, InterruptedException {
    Attempt attempt = trial.run(plan);
    if (attempt.verdict() != best.verdict()) {
      return false;
    }
    Content input = attempt.input().orElseThrow();
    int tokens = Attempt.tokens(input);
    boolean better =
        tokens != bestTokens
            ? tokens < bestTokens
            : preferShortText
                ? input.size() < best.input().orElseThrow().size()
                : attempt.tape().isSimplerThan(tape());
    if (better) {
      best = attempt;
      bestTokens = tokens;
    }
    return better;
  }
}
