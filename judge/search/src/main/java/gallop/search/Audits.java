package gallop.search;

import gallop.trial.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * Picks the warm passes that fresh JVMs are to judge again: the first few, then runs 8, 64, 512 and
 * so on, and in the end the largest and the slowest. Compiled code is quicker and has smaller
 * frames than a cold JVM, and those two inputs are where that hides most.
 */
final class Audits {
  private static final int FIRST_AUDITED = 3;
  // Most bugs show this early, and then no pass needs an audit.
  private static final int RUNS_BEFORE_AUDITS = 100;
  private static final long NANOS_BEFORE_AUDITS = 1_000_000_000;

  private final List<Trial> chosen = new ArrayList<>();
  private final Set<Long> audited = new HashSet<>();
  private final Map<Long, Trial> unfinished = new ConcurrentSkipListMap<>();
  private Optional<Trial> largest = Optional.empty();
  private Optional<Trial> slowest = Optional.empty();
  private long passes;
  private long nanos;

  void consider(Trial pass) {
    long run = pass.run();
    passes++;
    nanos += pass.nanos();
    if (run < FIRST_AUDITED
        || (Long.bitCount(run) == 1 && Long.numberOfTrailingZeros(run) % 3 == 0)) {
      chosen.add(pass);
    }
    if (largest.isEmpty()
        || pass.input().content().size() > largest.get().input().content().size()) {
      largest = Optional.of(pass);
    }
    if (slowest.isEmpty() || pass.result().wallNanos() > slowest.get().result().wallNanos()) {
      slowest = Optional.of(pass);
    }
  }

  /** Gives each pass only once. */
  List<Trial> due(boolean searchIsOver) {
    if (searchIsOver) {
      largest.ifPresent(chosen::add);
      slowest.ifPresent(chosen::add);
    } else if (passes < RUNS_BEFORE_AUDITS && nanos < NANOS_BEFORE_AUDITS) {
      return List.of();
    }
    List<Trial> due = chosen.stream().filter(pass -> audited.add(pass.run())).toList();
    chosen.clear();
    due.forEach(pass -> unfinished.put(pass.run(), pass));
    return due;
  }

  /** The passes that were due, but whose audit was dropped when a round ended early. */
  List<Trial> unfinished() {
    return List.copyOf(unfinished.values());
  }

  /** Any thread may call this. */
  void finish(long run) {
    unfinished.remove(run);
  }
}
