package gallop.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduleTest {
  private static Schedule started(long millis) {
    Schedule schedule =
        new Schedule(new StressOptions(1, millis, 10, 0, 1, false, true, List.of()));
    schedule.start(0, Long.MAX_VALUE);
    return schedule;
  }

  @Test
  void theClockRunsOnlyWhileALaneSearches() throws InterruptedException {
    Schedule schedule = started(1);
    Thread.sleep(5);
    assertFalse(schedule.isTimeUp());
    schedule.searching(1);
    Thread.sleep(5);
    schedule.searching(-1);
    assertTrue(schedule.isTimeUp());
    assertEquals(List.of(true, false), List.of(schedule.wants(0), schedule.wants(1)));
  }

  @Test
  void everyRunBeforeAStopIsFinishedHoweverLateItIs() {
    Schedule schedule = started(0);
    assertEquals(8, schedule.deal(8, false).size());
    schedule.stopAt(5);
    schedule.stopAt(7);
    assertEquals(List.of(true, false), List.of(schedule.wants(4), schedule.wants(5)));
    assertEquals(List.of(), schedule.deal(1, false));
  }
}
