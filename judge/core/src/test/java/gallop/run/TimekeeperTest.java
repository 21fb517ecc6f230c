package gallop.run;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TimekeeperTest {
  /** When a program that gets this share of a core, and needs this much CPU time, is stopped. */
  private static String fate(double share, long needsMs) {
    Timekeeper timekeeper = new Timekeeper(new Limits(1000, 3000, 0));
    for (long wall = 0; wall * share < needsMs; wall += 25) {
      Optional<Execution.Ending> stop = timekeeper.check((long) (wall * share), wall);
      if (stop.isPresent()) {
        return stop.get() + " at " + wall;
      }
    }
    return "finishes";
  }

  @Test
  void aSolutionGoesOnToTwiceItsLimit() {
    Settings settings = new SettingsFile(Path.of(""), "time-limit = 1s").settings();
    Timekeeper timekeeper = new Timekeeper(Limits.ofSolution(settings, Optional.empty()));
    assertEquals(Optional.empty(), timekeeper.check(2000, 2000));
    assertEquals(Optional.of(Execution.Ending.CPU_LIMIT), timekeeper.check(2001, 2025));
  }

  @Test
  void waitingForABusyCoreIsNotSleeping() {
    assertEquals("finishes", fate(0.1, 500));
    assertEquals("WALL_LIMIT at 3025", fate(0.002, 500));
    assertEquals("CPU_LIMIT at 1025", fate(1, 5000));
    assertEquals("WALL_LIMIT at 15025", fate(0.06, 5000));
  }
}
