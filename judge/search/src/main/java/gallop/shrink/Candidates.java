package gallop.shrink;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.spec.Input;
import gallop.spec.Recipe;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tries edited tapes and keeps the best failure so far. Every candidate comes out of the user's own
 * generator or spec, so it is an input that this could have made.
 */
public final class Candidates {
  /** Gives no input where the generator fails. */
  public interface Maker {
    Optional<Input> generate(Recipe recipe) throws IOException, InterruptedException;
  }

  /** The failure that is to be kept. */
  public interface Bug {
    boolean showsOn(Input input) throws IOException, InterruptedException;
  }

  private final Maker maker;
  private final Bug bug;
  private final Set<Long> tried = new HashSet<>();
  // By the hash of the text, which many tapes share.
  private final Map<Long, Boolean> fails = new HashMap<>();
  private volatile Input best;
  private int bestTokens;
  private boolean preferShortText;

  public Candidates(Input failure, Maker maker, Bug bug) throws IOException {
    this.maker = maker;
    this.bug = bug;
    best = failure;
    bestTokens = failure.tokens();
    fails.put(failure.hash(), true);
  }

  /** Safe to call from another thread, at any moment. */
  public Input best() {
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

  /** Returns whether the input fails, and keeps it if it is also shorter. */
  public boolean failsOn(Input input) throws IOException, InterruptedException {
    boolean failed = shows(input);
    if (failed && input.content().size() < best.content().size()) {
      bestTokens = input.tokens();
      best = input;
    }
    return failed;
  }

  /** Plays the draws back, and returns whether that gave a better failure. */
  boolean offer(long[] draws) throws IOException, InterruptedException {
    long hash = draws.length;
    for (long draw : draws) {
      hash = Long.rotateLeft((hash ^ draw) * 0x9E3779B97F4A7C15L, 31);
    }
    return tried.add(hash)
        && offer(generate(best.recipe().seed(), Draws.Mode.REPLAY, draws), bestTokens);
  }

  /** Starts with the given draws and lets a new seed supply the rest. */
  boolean offerWithNewEnd(long[] start, int seed, Draws.Mode mode)
      throws IOException, InterruptedException {
    return offer(generate(seed, mode, start), tape().length() == 0 ? bestTokens : bestTokens - 1);
  }

  /** How many draws the generator takes when it is given these; more than that if it fails. */
  int drawsUsed(long[] draws) throws IOException, InterruptedException {
    return generate(best.recipe().seed(), Draws.Mode.REPLAY, draws)
        .map(input -> input.tape().length())
        .orElse(Integer.MAX_VALUE);
  }

  private Optional<Input> generate(int seed, Draws.Mode mode, long[] draws)
      throws IOException, InterruptedException {
    return maker.generate(new Recipe(best.recipe().run(), seed, mode, Tape.of(draws)));
  }

  private boolean offer(Optional<Input> made, int mostTokens)
      throws IOException, InterruptedException {
    if (made.isEmpty()) {
      return false;
    }
    Input input = made.get();
    int tokens = input.tokens();
    boolean simpler =
        preferShortText
            ? input.content().size() < best.content().size()
            : input.tape().isSimplerThan(tape());
    if (tokens > mostTokens || (tokens == bestTokens && !simpler)) {
      return false;
    }
    boolean failed = shows(input);
    if (failed) {
      best = input;
      bestTokens = tokens;
    }
    return failed;
  }

  private boolean shows(Input input) throws IOException, InterruptedException {
    long hash = input.hash();
    if (!fails.containsKey(hash)) {
      fails.put(hash, bug.showsOn(input));
    }
    return fails.get(hash);
  }
}
