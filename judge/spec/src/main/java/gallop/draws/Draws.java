package gallop.draws;

import java.util.Arrays;

/** Decides and records every draw of the generator's current run. A worker has one at a time. */
public final class Draws {
  /** Where draws come from once the script is used up. */
  public enum Mode {
    /** Just what the generator would get in a fresh JVM. */
    NATURAL,
    /** Pushed toward their bounds. */
    EDGES,
    /** Zeros, and only a few: the script was meant to be enough. */
    REPLAY,
    /** Each at its lower bound. */
    LOWEST,
    /** Each at its upper bound. */
    HIGHEST,
    /** Only for a spec: near its constants. */
    CONSTANTS
  }

  private static final int MOST_RECORDED = 1 << 18;
  // A generator that draws more than this is probably waiting for a value that will never come.
  private static final int MOST_ZEROS = 64;
  private static final int MOST_EDGE_DRAWS = 1 << 23;

  private static Draws current = new Draws(0, Mode.NATURAL, Tape.EMPTY);

  private final int seed;
  private final Mode mode;
  private final Tape script;
  private final EdgeValues edges;
  private long[] values = new long[8];
  private long[] maxima = new long[8];
  private long count;
  private long seedsGiven;
  private RecordedRandom shared;
  private boolean overran;

  private Draws(int seed, Mode mode, Tape script) {
    this.seed = seed;
    this.mode = mode;
    this.script = script;
    edges = new EdgeValues(seed);
  }

  public static Draws begin(int seed, Mode mode, Tape script) {
    current = new Draws(seed, mode, script);
    return current;
  }

  static Draws current() {
    return current;
  }

  /** Returns the draw to use, from 0 to max, in place of the natural one. */
  synchronized long take(long natural, long max) {
    long value;
    if (count < script.length()) {
      value = Math.min(script.value((int) count), max);
    } else if (mode == Mode.NATURAL) {
      value = natural;
    } else if (count
        > script.length() + (long) (mode == Mode.REPLAY ? MOST_ZEROS : MOST_EDGE_DRAWS)) {
      overran = true;
      throw new IllegalStateException("the edited draws have run out");
    } else {
      value = mode == Mode.EDGES ? edges.push(count, natural, max) : mode == Mode.HIGHEST ? max : 0;
    }
    if (count < MOST_RECORDED) {
      if (count == values.length) {
        values = Arrays.copyOf(values, 2 * values.length);
        maxima = Arrays.copyOf(maxima, 2 * maxima.length);
      }
      values[(int) count] = value;
      maxima[(int) count] = max;
    }
    count++;
    return value;
  }

  /** Seeds a source that has no seed. The first gets the run's, and the rest follow from that. */
  synchronized long nextSeed() {
    return seed + 0x9E3779B97F4A7C15L * seedsGiven++;
  }

  /** The one source behind Math.random, ThreadLocalRandom and Collections.shuffle. */
  synchronized RecordedRandom shared() {
    if (shared == null) {
      shared = new RecordedRandom();
    }
    return shared;
  }

  /** Whether the draws ran out, which spoils the output even if the exception was caught. */
  public synchronized boolean overran() {
    return overran;
  }

  public synchronized Tape tape() {
    int length = (int) Math.min(count, MOST_RECORDED);
    return new Tape(Arrays.copyOf(values, length), Arrays.copyOf(maxima, length));
  }
}
