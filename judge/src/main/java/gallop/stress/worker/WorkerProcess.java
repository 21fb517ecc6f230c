package gallop.stress.worker;

import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Child;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.stress.draws.Tape;
import gallop.stress.warm.WarmClasses;
import gallop.verdict.Verdict;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The harness's end of one worker. Plans can be sent ahead, and attempts come back in their order.
 * A worker that ends is replaced, and the plans that it left are sent again.
 */
public final class WorkerProcess implements AutoCloseable {
  private final Programs programs;
  private final Map<Role, WarmClasses> classes;
  private final List<String> generatorArguments;
  private final Deque<Plan> unsent = new ArrayDeque<>();
  private final Deque<Plan> unanswered = new ArrayDeque<>();
  private volatile Child child;
  private volatile boolean closed;
  private DataOutputStream plans;
  private DataInputStream attempts;

  /** A worker that has only the generator can make inputs but not judge them. */
  public WorkerProcess(
      Programs programs, Map<Role, WarmClasses> classes, List<String> generatorArguments) {
    this.programs = programs;
    this.classes = classes;
    this.generatorArguments = generatorArguments;
  }

  /** The plans sent at one time must fit a pipe's buffer, or both sides would wait to write. */
  public void submit(Plan plan) {
    unsent.add(plan);
  }

  public Attempt next() throws IOException, InterruptedException {
    if (child == null) {
      start();
    }
    Attempt attempt;
    try {
      if (unanswered.isEmpty()) {
        send();
      }
      attempt = Attempt.readFrom(attempts, unanswered.element());
    } catch (IOException e) {
      if (closed) {
        throw new InterruptedException();
      }
      String reason = "a worker JVM ran out of memory or was killed";
      attempt =
          new Attempt(
              unanswered.element(),
              Optional.empty(),
              Tape.EMPTY,
              Verdict.UNCHECKED,
              0,
              reason,
              Worker.State.UNFIT);
    }
    unanswered.remove();
    if (attempt.worker() != Worker.State.WELL) {
      stop();
      while (!unanswered.isEmpty()) {
        unsent.addFirst(unanswered.removeLast());
      }
    }
    return attempt;
  }

  /** Drops the plans that are still out. The worker is busy with them, so it goes too. */
  public void forgetPlans() {
    stop();
    unsent.clear();
    unanswered.clear();
  }

  private void send() throws IOException {
    unanswered.addAll(unsent);
    unsent.clear();
    for (Plan plan : unanswered) {
      plan.writeTo(plans);
    }
    plans.flush();
  }

  private synchronized void start() throws IOException, InterruptedException {
    if (closed) {
      throw new InterruptedException();
    }
    Settings settings = programs.problem().settings();
    List<String> command =
        Programs.java(
            classes.containsKey(Role.SOLUTION)
                ? settings.judge().jvmFlags(settings.memoryLimitKb())
                : List.of("-XX:+UseSerialGC"));
    Collections.addAll(
        command,
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "-cp",
        ownClassPath(),
        Worker.class.getName(),
        programs.problem().folder().toAbsolutePath().toString());
    command.addAll(generatorArguments);
    // Programs see an empty folder, as in a fresh run; the worker's own files lie one level up.
    Scratch scratch = programs.scratch();
    Path folder = Files.createDirectories(scratch.newPath("-worker").resolve("run"));
    child =
        new Child(
            scratch,
            scratch.newPath(".run"),
            new ProcessBuilder(command).directory(folder.toFile()));
    attempts = new DataInputStream(new BufferedInputStream(child.stdout(), 1 << 16));
    plans = new DataOutputStream(new BufferedOutputStream(child.stdin(), 1 << 16));
    plans.writeInt(classes.size());
    for (Map.Entry<Role, WarmClasses> program : classes.entrySet()) {
      plans.writeUTF(program.getKey().name());
      program.getValue().writeTo(plans);
    }
  }

  /** Absolute, as the worker starts in another folder. */
  private static String ownClassPath() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(entry -> new File(entry).getAbsolutePath())
        .collect(Collectors.joining(File.pathSeparator));
  }

  private synchronized void stop() {
    if (child != null) {
      child.close();
      child = null;
    }
  }

  /** May be called from another thread, whose wait for an attempt then ends as interrupted. */
  @Override
  public void close() {
    closed = true;
    stop();
  }
}
