package gallop.warm.worker;

import gallop.run.Child;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * The harness's end of one worker. A worker that has ended is started again by the next request.
 */
public final class WorkerProcess implements AutoCloseable {
  // Long enough for a batch of quick runs, and far shorter than a start.
  private static final long DRAIN_NANOS = 40_000_000;

  // A batch of requests must fit the smallest pipe's buffer, or both sides would wait to write.
  private static final int BATCH_BYTES = 12_000;

  private final WarmPrograms programs;
  private volatile Child child;
  private volatile boolean closed;
  private boolean briefed;
  private DataOutputStream requests;
  private DataInputStream replies;

  WorkerProcess(WarmPrograms programs) {
    this.programs = programs;
  }

  public WarmPrograms programs() {
    return programs;
  }

  /**
   * Makes and judges inputs in the order of their recipes, and may stop after any of them.
   *
   * @throws NeedsFreshJvm if a program cannot go on warm
   */
  public void run(List<Recipe> batch, Trial.Receiver receiver)
      throws IOException, InterruptedException {
    int bytesEach = 40 + Long.BYTES * batch.get(0).reach().size();
    exchange(
        batch.stream()
            .limit(Math.max(1, BATCH_BYTES / bytesEach))
            .map(recipe -> new Request(recipe, Optional.empty(), true, Long.MAX_VALUE))
            .toList(),
        receiver);
  }

  /** Makes an input without judging it. It may throw likewise. */
  public Trial make(Recipe recipe) throws IOException, InterruptedException {
    return ask(new Request(recipe, Optional.empty(), false, Long.MAX_VALUE));
  }

  /** A program that turns out to need fresh JVMs gets them from then on. */
  public Outcome judge(Input input, long patienceMs) throws IOException, InterruptedException {
    try {
      return ask(new Request(input.recipe(), Optional.of(input.content()), true, patienceMs))
          .result()
          .outcome();
    } catch (NeedsFreshJvm e) {
      if (e.role.isEmpty()) {
        return new Outcome(Verdict.FAIL, e.getMessage());
      }
      programs.goFresh(e.role.get(), e.getMessage());
      return judge(input, patienceMs);
    }
  }

  private Trial ask(Request request) throws IOException, InterruptedException {
    List<Trial> answers = new ArrayList<>();
    exchange(List.of(request), answers::add);
    return answers.get(0);
  }

  private void exchange(List<Request> batch, Trial.Receiver receiver)
      throws IOException, InterruptedException {
    if (child == null) {
      start();
    }
    boolean reusable = false;
    try {
      if (!briefed) {
        programs.writeTo(requests);
        briefed = true;
      }
      for (Request request : batch) {
        request.writeTo(requests);
      }
      requests.flush();
      reusable = receive(batch.iterator(), receiver);
    } catch (IOException e) {
      if (closed) {
        throw new InterruptedException();
      }
      throw e instanceof NeedsFreshJvm
          ? e
          : new NeedsFreshJvm("a worker JVM ran out of memory or was killed");
    } finally {
      if (!reusable) {
        stop();
      }
    }
  }

  /** Returns whether the worker is ready for another batch. */
  private boolean receive(Iterator<Request> sent, Trial.Receiver receiver)
      throws IOException, InterruptedException {
    while (sent.hasNext()) {
      Reply reply = Reply.readFrom(replies, sent.next().recipe());
      boolean goesOn = receiver.take(reply.trial());
      if (reply.last() || !goesOn) {
        return !reply.last() && drain(sent);
      }
    }
    return true;
  }

  /** Reads past the replies that nobody wants, unless they are slow to come. */
  private boolean drain(Iterator<Request> sent) throws InterruptedException {
    long giveUpAt = System.nanoTime() + DRAIN_NANOS;
    try {
      while (sent.hasNext() && System.nanoTime() - giveUpAt < 0) {
        if (replies.available() == 0) {
          Thread.sleep(1);
        } else if (Reply.readFrom(replies, sent.next().recipe()).last()) {
          return false;
        }
      }
      return !sent.hasNext();
    } catch (IOException e) {
      return false;
    }
  }

  /** Starts the JVM, which the first request would do too. The programs need not be ready. */
  public synchronized void start() throws IOException, InterruptedException {
    if (closed) {
      throw new InterruptedException();
    }
    List<String> command = Programs.java(programs.jvmFlags());
    // bin/gallop names its class-data archive here, or the file for the list that it is made from.
    Optional.ofNullable(System.getProperty("gallop.worker")).ifPresent(command::add);
    Collections.addAll(
        command,
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        // Shrinking knows a crash by its line, which compiled code would stop giving.
        "-XX:-OmitStackTraceInFastThrow",
        "-cp",
        Programs.ownClassPath(),
        Worker.class.getName());
    command.addAll(programs.generatorArguments);
    // Programs see an empty folder, as in a fresh run; the worker's own files lie one level up.
    Scratch scratch = programs.programs.scratch();
    Path folder = Files.createDirectories(scratch.newPath("-worker").resolve("run"));
    child =
        new Child(
            scratch,
            scratch.newPath(".run"),
            new ProcessBuilder(command).directory(folder.toFile()));
    replies = new DataInputStream(new BufferedInputStream(child.stdout(), 1 << 16));
    requests = new DataOutputStream(new BufferedOutputStream(child.stdin(), 1 << 16));
    briefed = false;
  }

  private synchronized void stop() {
    if (child != null) {
      child.close();
      child = null;
    }
  }

  /** May be called from another thread, whose wait for a reply then ends as interrupted. */
  @Override
  public void close() {
    closed = true;
    stop();
  }
}
