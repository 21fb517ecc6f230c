package gallop.warm.worker;

import gallop.compile.CompileException;
import gallop.problem.Role;
import gallop.run.Child;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.verdict.CaseResult;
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
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * The harness's end of one worker. Recipes can be sent ahead, and trials come back in their order.
 * A worker that ends is replaced, and the requests that it left are sent again. Any call that waits
 * for a reply may throw {@link NeedsFreshJvm}.
 */
public final class WorkerProcess implements AutoCloseable {
  // Long enough for a batch of quick runs, and far shorter than a start.
  private static final long DRAIN_NANOS = 40_000_000;

  private final WarmPrograms programs;

  // The first 'sent' of these are with the worker.
  private final Deque<Request> pending = new ArrayDeque<>();
  private int sent;
  private volatile Child child;
  private volatile boolean closed;
  private boolean briefed;
  private DataOutputStream requests;
  private DataInputStream replies;

  WorkerProcess(WarmPrograms programs) {
    this.programs = programs;
  }

  /**
   * The recipes submitted at one time must fit a pipe's buffer, or both sides would wait to write.
   */
  public void submit(Recipe recipe) {
    pending.add(new Request(recipe, Optional.empty(), true, Long.MAX_VALUE));
  }

  /** The recipe whose trial comes next. */
  public Optional<Recipe> peek() {
    return Optional.ofNullable(pending.peek()).map(Request::recipe);
  }

  public Trial next() throws IOException, InterruptedException {
    if (child == null) {
      start();
    }
    boolean ended = true;
    try {
      if (!briefed) {
        programs.writeTo(requests);
        briefed = true;
      }
      if (sent == 0) {
        for (Request request : pending) {
          request.writeTo(requests);
        }
        requests.flush();
        sent = pending.size();
      }
      Reply reply = Reply.readFrom(replies, pending.element().recipe());
      ended = reply.last();
      return reply.trial();
    } catch (IOException e) {
      if (closed) {
        throw new InterruptedException();
      }
      throw e instanceof NeedsFreshJvm
          ? e
          : new NeedsFreshJvm(Optional.empty(), "a worker JVM ran out of memory or was killed");
    } finally {
      pending.remove();
      sent--;
      if (ended) {
        stop();
      }
    }
  }

  /** Drops recipes that are still out. A worker that stays busy with them goes too. */
  public void discard(Predicate<Recipe> unwanted) throws InterruptedException {
    long giveUpAt = System.nanoTime() + DRAIN_NANOS;
    try {
      while (sent > 0 && child != null && System.nanoTime() - giveUpAt < 0) {
        if (replies.available() == 0) {
          Thread.sleep(1);
        } else if (Reply.readFrom(replies, pending.element().recipe()).last()) {
          stop();
        } else {
          sent--;
        }
      }
    } catch (IOException e) {
      stop();
    }
    if (sent > 0) {
      stop();
    }
    pending.removeIf(request -> unwanted.test(request.recipe()));
  }

  /** Changes recipes that are still out. If any is changed, all are sent again. */
  public void revise(UnaryOperator<Recipe> change) throws InterruptedException {
    List<Recipe> before = pending.stream().map(Request::recipe).toList();
    List<Recipe> after = before.stream().map(change).toList();
    if (!after.equals(before)) {
      discard(recipe -> true);
      after.forEach(this::submit);
    }
  }

  /** Makes an input without judging it. The consumer is told if the generator fails. */
  public Optional<Input> generate(Recipe recipe, Consumer<CaseResult> failure)
      throws IOException, InterruptedException {
    pending.add(new Request(recipe, Optional.empty(), false, Long.MAX_VALUE));
    Trial made = next();
    if (made.verdict() == Reply.MADE.verdict()) {
      return Optional.of(made.input());
    }
    failure.accept(made.result());
    return Optional.empty();
  }

  public Outcome judge(Input input, long patienceMs) throws IOException, InterruptedException {
    pending.add(new Request(input.recipe(), Optional.of(input.content()), true, patienceMs));
    return next().result().outcome();
  }

  /** The same, but a program that turns out to need fresh JVMs gets them from then on. */
  public Outcome judgeWarmOrFresh(Input input) throws IOException, InterruptedException {
    try {
      return judge(input, Long.MAX_VALUE);
    } catch (NeedsFreshJvm e) {
      Role role = e.role.orElse(Role.SOLUTION);
      if (!programs.isWarm(role)) {
        return new Outcome(Verdict.FAIL, e.getMessage());
      }
      try {
        programs.goFresh(role, e.getMessage());
      } catch (CompileException impossible) {
        throw new IllegalStateException(impossible); // It has run before.
      }
      return judgeWarmOrFresh(input);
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
    sent = 0;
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
