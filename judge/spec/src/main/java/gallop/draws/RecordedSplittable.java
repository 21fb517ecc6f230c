package gallop.draws;

import java.util.SplittableRandom;

/** What a rewritten generator gets for SplittableRandom, which is final. */
public final class RecordedSplittable extends RecordedRandom {
  private static final long serialVersionUID = 1;

  public RecordedSplittable() {
    this(runSeed());
  }

  public RecordedSplittable(long seed) {
    this(new SplittableRandom(seed));
  }

  private RecordedSplittable(SplittableRandom source) {
    super(source);
  }

  public RecordedSplittable split() {
    return new RecordedSplittable(((SplittableRandom) source).split());
  }
}
