package gallop.probe;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How the time of a slow kind of input grows with its sizes, which all shrink together.
 *
 * @param points in rising order of size, all below the full sizes
 * @param startMs the time of a run that has next to nothing to do
 */
public record Scaling(Map<String, Long> fullSizes, List<Point> points, long startMs) {
  /** A run that ended well. */
  public record Point(Map<String, Long> sizes, long cpuMs) {
    long size() {
      return largest(sizes);
    }
  }

  // Below these a difference is lost in the noise of a JVM's start.
  static final long LEAST_STEP_MS = 30;
  private static final long LEAST_LAST_STEP_MS = 150;
  private static final double TOLERANCE = 0.4;

  static long largest(Map<String, Long> sizes) {
    return sizes.values().stream().max(Long::compare).orElse(1L);
  }

  /**
   * Such as n^2, as measured on the last three points. If several sizes differ among those, nothing
   * tells which is to blame. A growth that would stay within the limit is not the timeout's cause.
   */
  public Optional<String> growth(long limitMs) {
    Optional<Integer> power = power().filter(found -> forecastMs(found) > (double) limitMs);
    if (power.isEmpty()) {
      return Optional.empty();
    }
    List<String> varied =
        fullSizes.keySet().stream()
            .filter(name -> !fromEnd(1).sizes().get(name).equals(fromEnd(3).sizes().get(name)))
            .toList();
    return Optional.of(varied.get(0) + (power.get() == 1 ? "" : "^" + power.get()))
        .filter(growth -> varied.size() == 1);
  }

  Point fromEnd(int place) {
    return points.get(points.size() - place);
  }

  private long lastStepMs() {
    return points.size() < 2 ? 0 : fromEnd(1).cpuMs() - fromEnd(2).cpuMs();
  }

  /**
   * The p of c + n^p, if two ways to work it out agree. When n doubles, the time above c grows by a
   * factor of 2^p, and so does the step from one time to the next.
   */
  Optional<Integer> power() {
    if (points.size() < 3 || lastStepMs() < LEAST_LAST_STEP_MS) {
      return Optional.empty();
    }
    long step = fromEnd(2).cpuMs() - fromEnd(3).cpuMs();
    double factor = (double) fromEnd(1).size() / (double) fromEnd(2).size();
    double factorBefore = (double) fromEnd(2).size() / (double) fromEnd(3).size();
    double bySteps = Math.log((double) lastStepMs() / (double) step) / Math.log(factor);
    double byTimes =
        Math.log((double) (fromEnd(1).cpuMs() - startMs) / (double) (fromEnd(2).cpuMs() - startMs))
            / Math.log(factor);
    int whole = (int) Math.round(bySteps);
    // Reading is linear, and can hide a steeper part for as long as the run is short.
    boolean isPlain =
        whole > 1
            || (whole == 1
                && (fromEnd(1).size() >= largest(fullSizes) / 2
                    || lastStepMs() > 2 * LEAST_LAST_STEP_MS));
    return Optional.of(whole)
        .filter(
            any ->
                isPlain
                    && step >= LEAST_STEP_MS
                    && Math.abs(factor / factorBefore - 1) < 0.1
                    && Math.abs(bySteps - whole) < TOLERANCE
                    && Math.abs(byTimes - whole) < TOLERANCE);
  }

  /** The time at the full size, if it goes on from the last two points by this power. */
  double forecastMs(int power) {
    double last = Math.pow((double) fromEnd(1).size(), power);
    double rate = (double) lastStepMs() / (last - Math.pow((double) fromEnd(2).size(), power));
    return (double) fromEnd(1).cpuMs()
        + rate * (Math.pow((double) largest(fullSizes), power) - last);
  }
}
