package gallop.stress;

import gallop.warm.worker.Trial;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;

/** The warm passes that fresh JVMs are to judge again, and what counts as a disagreement. */
final class Audits {
  private static final int FIRST_AUDITED = 3;

  private final Queue<Trial> due = new ArrayDeque<>();
  private final Set<Long> chosen = new HashSet<>();

  /** The first few runs are audited, and then runs 8, 64, 512 and so on. */
  void sample(Trial pass) {
    long run = pass.run();
    if (run < FIRST_AUDITED
        || (Long.bitCount(run) == 1 && Long.numberOfTrailingZeros(run) % 3 == 0)) {
      add(pass);
    }
  }

  synchronized void add(Trial pass) {
    if (chosen.add(pass.run())) {
      due.add(pass);
    }
  }

  synchronized Optional<Trial> next() {
    return Optional.ofNullable(due.poll());
  }

  /** Takes a warm trial and its repetition. */
  static Optional<String> disagreement(Trial warm, Trial fresh) throws IOException {
    if (!warm.input().content().sameAs(fresh.input().content())) {
      return Optional.of("for the same seed the generator printed another input");
    } else if (warm.verdict() != fresh.verdict()) {
      return Optional.of(
          "run %s was %s warm and %s in a fresh JVM"
              .formatted(warm.run() + 1, warm.verdict(), fresh.verdict()));
    }
    return Optional.empty();
  }
}
