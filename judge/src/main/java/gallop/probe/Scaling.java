package gallop.probe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How the time of a slow kind of input grows with its size.
 *
 * @param points in rising order of size, all below the full size
 * @param power the p of n^p, where the points bear one out
 */
public record Scaling(String sizeName, long fullSize, List<Point> points, Optional<Integer> power) {
  /** A run that ended well. */
  public record Point(long size, long cpuMs) {}

  private static final long LONGEST_RUN_MS = 2000;
  private static final int MOST_RUNS = 12;
  private static final int FIRST_PART = 64;
  private static final long LARGEST_START = 1 << 16;
  private static final int LEAP = 16;
  // Below these a difference is lost in the noise of a JVM's start.
  private static final long LEAST_STEP_MS = 30;
  private static final long LEAST_LAST_STEP_MS = 150;
  private static final double TOLERANCE = 0.35;

  /** Doubles the size until the growth is plain, or a run takes too long. */
  static Scaling measure(Runs runs, Attempt slow) throws IOException, InterruptedException {
    long full = slow.sample().size();
    List<Point> points = new ArrayList<>();
    long wanted = Math.min(Math.max(1, full / FIRST_PART), LARGEST_START);
    long tooSlow = full;
    for (int run = 0;
        run < MOST_RUNS
            && wanted > 0
            && wanted <= 0.75 * (double) tooSlow
            && power(points, full).isEmpty();
        run++) {
      Optional<Plan.Sample> sample = slow.plan().make((double) wanted / (double) full);
      Optional<Long> cpuMs =
          sample.isEmpty() || sample.get().size() >= full
              ? Optional.empty()
              : runs.time(sample.get().input(), LONGEST_RUN_MS);
      if (cpuMs.isEmpty()) {
        tooSlow = wanted;
        wanted = points.isEmpty() ? wanted / FIRST_PART : 0;
        continue;
      }
      long size = sample.get().size();
      points.removeIf(point -> point.size() >= size);
      points.add(new Point(size, cpuMs.get()));
      boolean flat = cpuMs.get() - points.get(0).cpuMs() < LEAST_STEP_MS;
      wanted *= flat && tooSlow / wanted > 2 * FIRST_PART ? LEAP : 2;
    }
    return new Scaling(slow.sample().sizeName(), full, points, power(points, full));
  }

  /** If the time is c + n^p, each doubling adds 2^p times as much as the last, whatever c is. */
  static Optional<Integer> power(List<Point> points, long fullSize) {
    if (points.size() < 3) {
      return Optional.empty();
    }
    Point first = points.get(points.size() - 3);
    Point middle = points.get(points.size() - 2);
    Point last = points.get(points.size() - 1);
    long step = middle.cpuMs() - first.cpuMs();
    long lastStep = last.cpuMs() - middle.cpuMs();
    double factor = (double) last.size() / (double) middle.size();
    if (step < LEAST_STEP_MS
        || lastStep < LEAST_LAST_STEP_MS
        || Math.abs(factor * (double) first.size() / (double) middle.size() - 1) > 0.1) {
      return Optional.empty();
    }
    double power = Math.log((double) lastStep / (double) step) / Math.log(factor);
    int whole = (int) Math.round(power);
    // Reading is linear, and can hide a steeper part for as long as the run is short.
    boolean borneOut =
        whole > 1
            || (whole == 1
                && (2 * last.size() + 2 >= fullSize || lastStep > 2 * LEAST_LAST_STEP_MS));
    return Optional.of(whole).filter(any -> borneOut && Math.abs(power - whole) <= TOLERANCE);
  }

  /** The time at the full size, if the growth goes on as it is. */
  public Optional<Double> forecastMs() {
    return power.map(
        p -> {
          Point middle = points.get(points.size() - 2);
          Point last = points.get(points.size() - 1);
          double rate =
              (double) (last.cpuMs() - middle.cpuMs())
                  / (Math.pow((double) last.size(), p) - Math.pow((double) middle.size(), p));
          return (double) last.cpuMs()
              + rate * (Math.pow((double) fullSize, p) - Math.pow((double) last.size(), p));
        });
  }

  /** Whether no noise could account for the time-out. */
  boolean isFarOver(long limitMs) {
    return forecastMs().orElse(0.0) > 2.0 * (double) limitMs
        || points.stream().anyMatch(point -> point.cpuMs() > limitMs);
  }
}
