package gallop.warm.worker;

import gallop.input.Input;
import gallop.input.Recipe;
import gallop.input.spec.Spec;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Child;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.verdict.CaseResult;
import gallop.verdict.Judgement;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.WarmClasses;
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
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The harness's end of one worker. Recipes can be sent ahead, and trials come back in their order.
 * A worker that ends is replaced, and the requests that it left are sent again. Any call that waits
 * for a reply may throw {@link NeedsFreshJvm}.
 */
public final class WorkerProcess implements AutoCloseable {
  private final Programs programs;
  private final Map<Role, WarmClasses> classes;
  private final List<String> generatorArguments;
  private final Optional<Spec> spec;
  // The first 'sent' of these are with the worker.
  private final Deque<Request> pending = new ArrayDeque<>();
  private int sent;
  private volatile Child child;
  private volatile boolean closed;
  private DataOutputStream requests;
  private DataInputStream replies;

  WorkerProcess(
      Programs programs,
      Map<Role, WarmClasses> classes,
      List<String> generatorArguments,
      Optional<Spec> spec) {
    this.spec = spec;
    this.programs = programs;
    this.classes = classes;
    this.generatorArguments = generatorArguments;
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
    Reply reply = nextReply();
    return new Trial(reply.input(), reply.result().orElseThrow(), reply.nanos());
  }

  /** Drops recipes that are still out. The worker is busy with them, so it goes too. */
  public void discard(Predicate<Recipe> unwanted) {
    stop();
    pending.removeIf(request -> unwanted.test(request.recipe()));
  }

  /** Changes recipes that are still out, and if any is changed, the worker that has them. */
  public void revise(UnaryOperator<Recipe> change) {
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
    Reply reply = nextReply();
    reply.result().ifPresent(failure);
    return reply.result().isEmpty() ? Optional.of(reply.input()) : Optional.empty();
  }

  public Judgement judge(Input input, long patienceMs) throws IOException, InterruptedException {
    pending.add(new Request(input.recipe(), Optional.of(input.content()), true, patienceMs));
    return next().result().judgement();
  }

  private Reply nextReply() throws IOException, InterruptedException {
    if (child == null) {
      start();
    }
    boolean ended = true;
    try {
      if (sent == 0) {
        for (Request request : pending) {
          request.writeTo(requests);
        }
        requests.flush();
        sent = pending.size();
      }
      Reply reply = Reply.readFrom(replies, pending.element().recipe());
      ended = reply.last();
      return reply;
    } catch (IOException e) {
      if (closed) {
        throw new InterruptedException();
      }
      throw e instanceof NeedsFreshJvm
          ? e
          : new NeedsFreshJvm("a worker JVM ran out of memory or was killed");
    } finally {
      pending.remove();
      sent--;
      if (ended) {
        stop();
      }
    }
  }

  private synchronized void start() throws IOException, InterruptedException {
    if (closed) {
      throw new InterruptedException();
    }
    List<String> command =
        Programs.java(
            programs.jvmFlags(classes.containsKey(Role.SOLUTION) ? Role.SOLUTION : Role.GENERATOR));
    Collections.addAll(
        command,
        "--add-opens=java.base/java.lang=ALL-UNNAMED",
        "-cp",
        ownClassPath(),
        Worker.class.getName());
    command.addAll(generatorArguments);
    // Programs see an empty folder, as in a fresh run; the worker's own files lie one level up.
    Scratch scratch = programs.scratch();
    Path folder = Files.createDirectories(scratch.newPath("-worker").resolve("run"));
    child =
        new Child(
            scratch,
            scratch.newPath(".run"),
            new ProcessBuilder(command).directory(folder.toFile()));
    replies = new DataInputStream(new BufferedInputStream(child.stdout(), 1 << 16));
    requests = new DataOutputStream(new BufferedOutputStream(child.stdin(), 1 << 16));
    sent = 0;
    Content.of(programs.problem().settingsFile().toString()).writeTo(requests);
    requests.writeBoolean(spec.isPresent());
    if (spec.isPresent()) {
      spec.get().writeTo(requests);
    }
    requests.writeInt(classes.size());
    for (Map.Entry<Role, WarmClasses> program : classes.entrySet()) {
      requests.writeUTF(program.getKey().name());
      program.getValue().writeTo(requests);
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

  /** May be called from another thread, whose wait for a reply then ends as interrupted. */
  @Override
  public void close() {
    closed = true;
    stop();
  }
}
