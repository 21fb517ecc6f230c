package gallop.warm;

import gallop.problem.Content;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.RunningProgram;
import gallop.run.Timekeeper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOSupplier;

/**
 * A warm program as one side of a dialogue. System.in and System.out belong to the whole JVM, so
 * two such take turns: one runs until it has said a line or has to wait, and the streams go with
 * the turn. Where both wait, that is known at once.
 */
final class RunningWarmProgram implements RunningProgram {
  private static final int LONG_MESSAGE = 1024;
  // Readers ask what is available once or twice after each read.
  private static final int MOST_POLLS = 16;
  private static final int MOST_YIELDS = 100;
  private static final int KILLED = 137;

  // Those of the present dialogue, the interactor first. It is the lock for dealing the turn, and
  // for the inboxes.
  private static final List<RunningWarmProgram> PARTIES = new ArrayList<>();
  private static volatile RunningWarmProgram inTurn;

  private final WarmProgram program;
  private final List<String> arguments;
  private final Inbox inbox = new Inbox();
  private OutputStream listener;
  private boolean listening;
  private volatile boolean killed;
  private boolean deadlocked;
  private boolean ended;
  private long waitedNanos;

  RunningWarmProgram(WarmProgram program, List<String> arguments) {
    this.program = program;
    this.arguments = arguments;
    synchronized (PARTIES) {
      PARTIES.add(this);
    }
  }

  private boolean canGoOn() {
    return !ended && (killed || !listening || !inbox.isAwaited());
  }

  /** Gives a turn that is free to a party that can use it. */
  private static void deal() {
    for (int i = 0; i < PARTIES.size() && inTurn == null; i++) {
      inTurn = PARTIES.get(i).canGoOn() ? PARTIES.get(i) : null;
    }
    if (inTurn == null && PARTIES.size() == 2 && !PARTIES.get(0).ended && !PARTIES.get(1).ended) {
      RunningWarmProgram solution = PARTIES.get(1);
      solution.deadlocked = true;
      solution.killed = true;
      inTurn = solution; // Last, as it is watched without the lock.
    }
    PARTIES.notifyAll();
  }

  /** Lets the other party run, if it can, and comes back when this one can go on. */
  private void giveWay(boolean forInput) {
    WarmRun run = WarmRun.current();
    long start = System.nanoTime();
    Globals globals;
    synchronized (PARTIES) {
      RunningWarmProgram other = PARTIES.get(PARTIES.size() - 1 - PARTIES.indexOf(this));
      boolean otherCan = !other.equals(this) && other.canGoOn();
      if (forInput ? !inbox.isAwaited() || killed : !otherCan) {
        return;
      }
      globals = Globals.take();
      listening = forInput;
      inTurn = otherCan ? other : null;
      deal();
    }
    awaitTurn();
    listening = false;
    waitedNanos += System.nanoTime() - start;
    run.resume();
    globals.giveBack();
  }

  /** A read or a write of a pipe is not cut short by an interrupt, so neither is this. */
  @SuppressWarnings("ThreadPriorityCheck") // A reply mostly comes sooner than a sleeper could wake.
  private void awaitTurn() {
    for (int i = 0; i < MOST_YIELDS && !equals(inTurn); i++) {
      Thread.yield();
    }
    boolean interrupted = false;
    synchronized (PARTIES) {
      while (!equals(inTurn)) {
        try {
          PARTIES.wait();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** A process that has exited or been killed would say and hear no more. */
  private void stopIfGone() {
    if (killed) {
      WarmRun.current().markExit(KILLED);
    }
    if (WarmRun.current().hasExited()) {
      WarmRun.unwind();
    }
  }

  /** The program runs on the caller's thread. Its limits are the watchdog's business. */
  @Override
  public Execution await(Limits limits, BooleanSupplier flooded, IOSupplier<Content> output)
      throws IOException, InterruptedException {
    synchronized (PARTIES) {
      deal();
    }
    awaitTurn();
    try {
      Execution run = program.talk(arguments, new Ear(), new Mouth(), limits);
      return new Execution(
          deadlocked ? Execution.Ending.WALL_LIMIT : run.ending(),
          run.exitCode(),
          run.trace(),
          output.get(),
          run.stderr(),
          Execution.Usage.ofWarmRun(run.usage().wallNanos() - waitedNanos));
    } finally {
      // The turn stays free until the dialogue has decided whether the other is to go on.
      synchronized (PARTIES) {
        ended = true;
        inTurn = null;
        PARTIES.notifyAll();
      }
    }
  }

  @Override
  public OutputStream stdin() {
    return inbox;
  }

  @Override
  public void sendOutputTo(OutputStream target) {
    listener = target;
  }

  @Override
  public boolean isWorking() throws InterruptedException {
    long giveUpAt = System.nanoTime() + Timekeeper.WINDOW_MS * 1_000_000;
    synchronized (PARTIES) {
      deal();
      while (equals(inTurn) && System.nanoTime() - giveUpAt < 0) {
        PARTIES.wait(Timekeeper.WINDOW_MS);
      }
      return equals(inTurn);
    }
  }

  @Override
  public boolean hasEnded() {
    synchronized (PARTIES) {
      return ended;
    }
  }

  /** It takes effect when the program next reads or writes. */
  @Override
  public void kill() {
    synchronized (PARTIES) {
      killed = true;
      deal();
    }
  }

  @Override
  public void close() {
    synchronized (PARTIES) {
      PARTIES.remove(this);
    }
  }

  /** What has been said to the program, and not yet read. */
  private final class Inbox extends OutputStream {
    private byte[] bytes = new byte[64];
    private int start;
    private int end;
    private boolean closed;

    boolean isAwaited() {
      return start == end && !closed;
    }

    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] more, int offset, int length) {
      synchronized (PARTIES) {
        if (ended) {
          return;
        } else if (end + length > bytes.length) {
          bytes = Arrays.copyOfRange(bytes, start, start + 2 * (end - start + length));
          end -= start;
          start = 0;
        }
        System.arraycopy(more, offset, bytes, end, length);
        end += length;
        if (inTurn == null) {
          deal();
        }
      }
    }

    @Override
    public void close() {
      synchronized (PARTIES) {
        closed = true;
        deal();
      }
    }
  }

  private final class Ear extends InputStream {
    private int polls;

    @Override
    public int read() {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] target, int offset, int length) {
      stopIfGone();
      giveWay(true);
      stopIfGone();
      polls = 0;
      synchronized (PARTIES) {
        int count = Math.min(length, inbox.end - inbox.start);
        System.arraycopy(inbox.bytes, inbox.start, target, offset, count);
        inbox.start += count;
        return count == 0 ? -1 : count;
      }
    }

    /** A program may ask this in a loop, and never read until there is something. */
    @Override
    public int available() {
      if (++polls > MOST_POLLS) {
        giveWay(false);
      }
      synchronized (PARTIES) {
        return inbox.end - inbox.start;
      }
    }
  }

  private final class Mouth extends OutputStream {
    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      stopIfGone();
      listener.write(bytes, offset, length);
      if (length >= LONG_MESSAGE || (length > 0 && bytes[offset + length - 1] == '\n')) {
        giveWay(false);
        stopIfGone();
      }
    }
  }
}
