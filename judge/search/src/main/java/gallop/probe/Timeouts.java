package gallop.probe;

import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.search.Inputs;
import gallop.spec.Input;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.watch.Finding;
import gallop.watch.Observation;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Explains a timeout: on which line the time goes, and how it grows with the input. */
record Timeouts(Programs programs, Judge judge, Sanitizer sanitizer, Inputs inputs) {
  private static final long LONGEST_RUN_MS = 2000;
  // The run after one as long as this would be stopped, or keep the user waiting.
  private static final long LONG_RUN_MS = 750;
  private static final int MOST_RUNS = 12;
  private static final int FIRST_PART = 64;
  private static final long LARGEST_START = 1 << 16;

  /** Samples the slow run on one core, while smaller ones are timed on another. */
  Failure explain(Failure timeout, long startMs) throws IOException, InterruptedException {
    Trial slow = timeout.first();
    Future<Observation> profile =
        Tasks.start(
            () -> sanitizer.observe(judge, slow.result(), programs.scratch().newWorkspace()));
    try {
      Scaling scaling = measure(slow.input(), startMs);
      Observation seen = Tasks.await(profile);
      List<Finding> findings =
          Stream.concat(seen.hotLine().stream(), seen.wraps().stream().limit(1)).toList();
      return new Failure(
          timeout.name(), slow, slow.with(findings), timeout.file(), Optional.of(scaling));
    } finally {
      profile.cancel(true);
    }
  }

  /** Multiplies the size until the growth is plain, or the runs get long. */
  private Scaling measure(Input slow, long startMs) throws IOException, InterruptedException {
    Scaling known = new Scaling(sizes(slow, slow), List.of(), startMs);
    long full = Scaling.largest(known.fullSizes());
    TreeMap<Long, Scaling.Point> bySize = new TreeMap<>();
    long wanted = Math.min(Math.max(1, full / FIRST_PART), LARGEST_START);
    long least = wanted;
    long most = wanted;
    for (int run = 0; run < MOST_RUNS && wanted > 0 && wanted < full; run++) {
      Optional<Scaling.Point> point = time(slow, (double) wanted / (double) full);
      if (point.isEmpty()) {
        wanted = bySize.isEmpty() ? wanted / FIRST_PART : 0;
        least = wanted;
        most = wanted;
        continue;
      }
      bySize.put(point.get().size(), point.get());
      known =
          new Scaling(
              known.fullSizes(),
              List.copyOf(bySize.values()),
              Math.min(known.startMs(), point.get().cpuMs()));
      long lastMs = known.fromEnd(1).cpuMs();
      if (bySize.size() < 3
          && least > 1
          && known.points().get(0).cpuMs() - startMs > 2 * Scaling.LEAST_STEP_MS) {
        least /= 2;
        wanted = least;
      } else if (known.power().isPresent() || lastMs > LONG_RUN_MS || most > full / 2) {
        break;
      } else {
        most *=
            full / most <= 2 * FIRST_PART ? 2 : lastMs - startMs < Scaling.LEAST_STEP_MS ? 16 : 4;
        wanted = most;
      }
    }
    return known;
  }

  /** Gives none if there is no smaller input, or if the run on it is long or ends badly. */
  private Optional<Scaling.Point> time(Input slow, double fraction)
      throws IOException, InterruptedException {
    Input input = inputs.record(inputs.scaled(slow, fraction)).orElse(slow);
    Map<String, Long> sizes = sizes(input, slow);
    if (Scaling.largest(sizes) >= Scaling.largest(sizes(slow, slow))) {
      return Optional.empty();
    }
    Judge timer = judge.alone(programs.inJvm(Role.SOLUTION, List.of()), LONGEST_RUN_MS);
    try (Workspace workspace = programs.scratch().newWorkspace()) {
      CaseResult result = timer.judge(input.content(), Optional.empty(), workspace);
      return result
          .usage()
          .filter(usage -> !result.verdict().blamesSolution())
          .map(usage -> new Scaling.Point(sizes, usage.cpuMs()));
    }
  }

  /** Leaves out a size that is 1 even in the slow input. */
  private Map<String, Long> sizes(Input input, Input slow) {
    Map<String, Long> sizes = new LinkedHashMap<>(inputs.sizes(input));
    sizes.keySet().removeIf(name -> inputs.sizes(slow).get(name) <= 1);
    return sizes;
  }
}
