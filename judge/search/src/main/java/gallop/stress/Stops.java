package gallop.stress;

import gallop.problem.Role;
import gallop.warm.worker.Trial;
import java.util.Optional;

/** What stops a search, and of each kind the earliest that the lanes have met. */
final class Stops {
  private final Schedule schedule;
  private Optional<Trial> suspect = Optional.empty();
  private Optional<Trial> failure = Optional.empty();
  private Optional<Setback> setback = Optional.empty();

  /** From this run on, one program needs fresh JVMs; or with no role, all of them. */
  record Setback(long run, Optional<Role> role, String why) {}

  Stops(Schedule schedule) {
    this.schedule = schedule;
  }

  /** A failure in a worker. Whatever a fresh JVM makes of it, the workers' search ends here. */
  synchronized void suspect(Trial trial) {
    if (suspect.isEmpty() || trial.run() < suspect.get().run()) {
      suspect = Optional.of(trial);
    }
    schedule.stopAt(trial.run());
  }

  /** A failure in fresh JVMs. */
  synchronized void fail(Trial trial) {
    if (trial.run() < failedRun()) {
      failure = Optional.of(trial);
    }
    schedule.stopAt(trial.run());
  }

  /** A doubt of all workers outweighs one program's trouble, whichever came first. */
  synchronized void setBack(long run, Optional<Role> role, String why) {
    Setback met = new Setback(run, role, why);
    Setback other = setback.orElse(met);
    boolean prevails =
        role.isEmpty() == other.role().isEmpty() ? run < other.run() : role.isEmpty();
    Setback cause = prevails ? met : other;
    setback = Optional.of(new Setback(Math.min(run, other.run()), cause.role(), cause.why()));
    schedule.stopAt(run);
  }

  synchronized boolean hasSuspect() {
    return suspect.isPresent();
  }

  /** Each of these two is given once, and only if it comes before any failure. */
  synchronized Optional<Trial> takeSuspect() {
    Optional<Trial> taken = suspect.filter(trial -> trial.run() < failedRun());
    suspect = Optional.empty();
    return taken;
  }

  synchronized Optional<Setback> takeSetback() {
    Optional<Setback> taken = setback.filter(met -> met.run() <= failedRun());
    setback = Optional.empty();
    return taken;
  }

  synchronized Optional<Trial> failure() {
    return failure;
  }

  synchronized long failedRun() {
    return failure.map(Trial::run).orElse(Long.MAX_VALUE);
  }
}
