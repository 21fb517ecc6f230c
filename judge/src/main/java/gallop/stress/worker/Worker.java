package gallop.stress.worker;

import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Workspace;
import gallop.stress.draws.Draws;
import gallop.stress.draws.Tape;
import gallop.stress.warm.NeedsFreshJvm;
import gallop.stress.warm.WarmClasses;
import gallop.stress.warm.WarmProgram;
import gallop.verdict.Faults;
import gallop.verdict.Outcome;
import gallop.verdict.Referee;
import gallop.verdict.Verdict;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The main class of a worker JVM. It reads the rewritten programs from stdin, and then answers each
 * plan with an attempt. Arguments: PROBLEM_FOLDER GENERATOR_ARGUMENTS...
 */
public final class Worker {
  /** The worker's condition after an attempt. Unless it is well, it has ended. */
  public enum State {
    WELL,
    /** A program ran past a limit, and Java cannot stop a thread. */
    STUCK,
    /** A program cannot run warm. */
    UNFIT
  }

  private final DataOutputStream out;
  private final Map<Role, WarmProgram> programs = new EnumMap<>(Role.class);
  private final Generation generation;
  private final Referee referee;
  private long slowestNanos;

  // The attempt under way, for the watchdog to report if it never ends.
  private volatile Plan plan;
  private volatile Draws draws;
  private volatile Optional<Content> input = Optional.empty();

  private Worker(DataInputStream in, DataOutputStream out, String[] args)
      throws IOException, ReflectiveOperationException {
    this.out = out;
    for (int left = in.readInt(); left > 0; left--) {
      Role role = Role.valueOf(in.readUTF());
      programs.put(role, new WarmProgram(role, WarmClasses.readFrom(in), Path.of("../" + role)));
    }
    Settings settings = Problem.read(Path.of(args[0])).settings();
    generation = new Generation(settings, List.of(args).subList(1, args.length));
    referee =
        new Referee(
            settings,
            programs.get(Role.SOLUTION),
            Optional.ofNullable(programs.get(Role.REFERENCE)),
            Optional.ofNullable(programs.get(Role.CHECKER)),
            Optional.empty());
  }

  public static void main(String[] args) {
    DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    // Answers go out in bulk, but always before the worker waits for more plans.
    InputStream plans =
        new FileInputStream(FileDescriptor.in) {
          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            out.flush();
            return super.read(bytes, offset, length);
          }
        };
    try {
      DataInputStream in = new DataInputStream(new BufferedInputStream(plans, 1 << 16));
      new Worker(in, out, args).serve(in);
    } catch (Throwable e) {
      // The harness sees the pipe close and goes on with fresh JVMs, which will show the cause.
      Runtime.getRuntime().halt(1);
    }
  }

  private void serve(DataInputStream in) throws IOException, InterruptedException {
    Watchdog.start(this);
    Workspace workspace = new Workspace(Path.of("../case"));
    while (true) {
      plan = Plan.readFrom(in);
      input = Optional.empty();
      draws = Draws.begin(plan.seed(), plan.mode(), plan.script());
      workspace.reuse();
      try {
        attempt(workspace);
      } catch (NeedsFreshJvm e) {
        quit(Verdict.UNCHECKED, e.getMessage(), State.UNFIT);
      }
    }
  }

  private void attempt(Workspace workspace) throws IOException, InterruptedException {
    Limits limits = generation.limits();
    Execution made =
        programs
            .get(Role.GENERATOR)
            .run(generation.arguments(plan.seed()), Content.EMPTY, limits, workspace);
    if (!made.succeeded() || draws.overran()) {
      reply(Verdict.FAIL, 0, Faults.ofHelper(Role.GENERATOR, made, limits).message(), State.WELL);
      return;
    }
    Content generated = generation.input(made);
    input = Optional.of(generated);
    if (!plan.wantsVerdictOn(generated)) {
      reply(Verdict.UNCHECKED, 0, "", State.WELL);
      return;
    }
    Outcome outcome = referee.judge(generated, Optional.empty(), workspace);
    WarmProgram solution = programs.get(Role.SOLUTION);
    long nanos = solution.lastNanos();
    if (outcome.verdict() == Verdict.AC && nanos > slowestNanos) {
      // A new record is more often a pause of the JVM than a slow input, so it is timed again.
      outcome = referee.judge(generated, outcome.answer(), workspace);
      nanos = Math.min(nanos, solution.lastNanos());
      slowestNanos = Math.max(slowestNanos, nanos);
    }
    reply(outcome.verdict(), nanos, outcome.ruling().message(), State.WELL);
  }

  Plan plan() {
    return plan;
  }

  private synchronized void reply(Verdict verdict, long nanos, String message, State state)
      throws IOException {
    Tape tape = verdict == Verdict.AC ? Tape.EMPTY : draws.tape();
    new Attempt(plan, input, tape, verdict, nanos, message, state).writeTo(out);
  }

  synchronized void flush() throws IOException {
    out.flush();
  }

  /** Gives a last answer, for the attempt under way. */
  synchronized void quit(Verdict verdict, String message, State state) throws IOException {
    reply(verdict, 0, message, state);
    out.flush();
    Runtime.getRuntime().halt(0);
  }
}
