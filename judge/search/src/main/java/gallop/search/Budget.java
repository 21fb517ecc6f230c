package gallop.search;

import org.apache.commons.lang3.time.StopWatch;

/** The time that a search may take. Start-up is not charged, as the clock starts afterwards. */
public final class Budget {
  private final long millis;
  private final StopWatch clock = new StopWatch();
  private long refundedNanos;

  public Budget(long millis) {
    this.millis = millis;
  }

  public static Budget unlimited() {
    return new Budget(Long.MAX_VALUE);
  }

  /** Only the first call has an effect. */
  public synchronized void start() {
    if (!clock.isStarted()) {
      clock.start();
    }
  }

  /** Gives back time that went on something other than searching. */
  public synchronized void refund(long nanos) {
    refundedNanos += clock.isStarted() ? nanos : 0;
  }

  public synchronized boolean isSpent() {
    return (clock.getNanoTime() - refundedNanos) / 1_000_000 >= millis;
  }
}
