package gallop.shrink;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.spec.Input;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Runs the shrinking passes until none of them finds a smaller failure. */
public final class Shrinker {
  private static final int ROUNDS_WITHOUT_DELETION = 3;

  private final Candidates candidates;
  private final Deletions deletions;
  private final int guesses;
  private final SplittableRandom random = new SplittableRandom(1);

  /**
   * Takes the spec if that has made the failure.
   *
   * @param guesses how many random inputs to try, where editing gets no further
   */
  public Shrinker(Candidates candidates, Optional<Spec> spec, int guesses) {
    this.candidates = candidates;
    deletions =
        spec.isPresent()
            ? new SpecDeletions(candidates, spec.get())
            : new TapeDeletions(candidates);
    this.guesses = guesses;
  }

  public void shrink() throws IOException, InterruptedException {
    if (candidates.tape().length() == 0) {
      searchForSmaller();
      return;
    }

    Lowerings lowerings = new Lowerings(candidates);
    // Two values that must stay close can take turns to creep downward for ever, so only a few
    // rounds in a row may pass without a deletion.
    int roundsLeft = ROUNDS_WITHOUT_DELETION;
    while (roundsLeft > 0 || guess(deletions.counts())) {
      Input before = candidates.best();
      for (int count : deletions.counts()) {
        lowerings.lower(count);
        deletions.deleteElements(count);
      }
      deletions.deleteRuns();
      lowerings.lowerAll();
      boolean shorter = candidates.tape().length() < before.tape().length();
      roundsLeft =
          shorter ? ROUNDS_WITHOUT_DELETION : candidates.best().equals(before) ? 0 : roundsLeft - 1;
    }
    candidates.preferShortText();
    lowerings.centre();
    lowerings.tryDigits();
  }

  /** With no draws to edit, all that is left is to try other seeds. */
  private void searchForSmaller() throws IOException, InterruptedException {
    candidates.preferShortText();
    for (int i = 0; i < guesses; i++) {
      candidates.offerWithNewEnd(new long[0], random.nextInt() >>> 1, Draws.Mode.NATURAL);
    }
  }

  /**
   * Edits change a few draws at a time, so they can stop at an input from which no element can go,
   * though a quite different, smaller one fails too. This lowers a count and draws the rest anew.
   */
  private boolean guess(List<Integer> counts) throws IOException, InterruptedException {
    for (int i = 0; i < guesses && !counts.isEmpty(); i++) {
      Tape tape = candidates.tape();
      int lowered = counts.get(random.nextInt(counts.size()));
      int kept = random.nextBoolean() ? lowered : counts.get(counts.size() - 1);
      long[] start = Arrays.copyOf(tape.values(), kept + 1);
      start[lowered] = random.nextBoolean() ? start[lowered] - 1 : random.nextLong(start[lowered]);
      Draws.Mode mode = random.nextInt(4) == 0 ? Draws.Mode.NATURAL : Draws.Mode.EDGES;
      if (candidates.offerWithNewEnd(start, random.nextInt() >>> 1, mode)) {
        return true;
      }
    }
    return false;
  }
}
