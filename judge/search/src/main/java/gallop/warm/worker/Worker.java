package gallop.warm.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.draws.Tape;
import gallop.output.OutputRules;
import gallop.output.Plausibility;
import gallop.problem.Content;
import gallop.problem.HelperException;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.InteractiveProgram;
import gallop.run.NamedFiles;
import gallop.run.Program;
import gallop.run.Scratch;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Spec;
import gallop.trial.Generator;
import gallop.trial.InputSource;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Interaction;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import gallop.warm.NeedsFreshJvm;
import gallop.warm.WarmClasses;
import gallop.warm.WarmProgram;
import gallop.warm.WarmRun;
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
 * The main class of a worker JVM. It reads the settings, any spec and the programs from stdin, and
 * then replies to each request. Its arguments are the generator's.
 */
public final class Worker {
  // How long a helper gets on an exploratory input. A process gets twice that, as it has to start.
  private static final long HELPER_PATIENCE_MS = 1000;
  private static final Path FILES = Path.of("..").toAbsolutePath().normalize();

  private final DataOutputStream out;
  private final InputSource source;
  private final Judge judge;
  private final OutputRules rules;
  private final Optional<Plausibility> plausibility;
  private long slowestNanos;

  // What is under way, for the watchdog to report if it never ends.
  private volatile Request request;
  private volatile Input input;

  private Worker(DataInputStream in, DataOutputStream out, String[] args)
      throws IOException, ReflectiveOperationException {
    this.out = out;
    Settings settings =
        new SettingsFile(Path.of(""), new String(Content.readFrom(in).bytes(), UTF_8)).settings();
    Optional<Spec> spec = in.readBoolean() ? Optional.of(Spec.readFrom(in)) : Optional.empty();
    rules = new OutputRules(spec);
    plausibility =
        in.readBoolean() ? Optional.of(Plausibility.readFrom(in, spec)) : Optional.empty();
    Scratch scratch = new Scratch(FILES);
    Map<Role, InteractiveProgram> programs = new EnumMap<>(Role.class);
    for (int left = in.readInt(); left > 0; left--) {
      Role role = Role.valueOf(in.readUTF());
      programs.put(
          role,
          in.readBoolean()
              ? new WarmProgram(
                  role, WarmClasses.readFrom(in), settings, FILES.resolve(role.name()))
              : FreshProgram.readFrom(in, scratch, NamedFiles.of(role, settings)));
    }
    Program reference = programs.get(Role.REFERENCE);
    if (in.readBoolean()) {
      reference = new ForkServer(((FreshProgram) reference).command(), scratch);
    }
    source =
        hurried(programs.get(Role.GENERATOR))
            .map(
                program ->
                    InputSource.vetted(new Generator(program, settings, List.of(args)), spec))
            .orElse((recipe, workspace) -> InputSource.fromSpec(spec.orElseThrow(), recipe));
    InteractiveProgram solution = programs.get(Role.SOLUTION);
    judge =
        new Judge(
            settings,
            false,
            solution,
            hurried(reference),
            Optional.ofNullable(programs.get(Role.CHECKER)),
            Optional.ofNullable(programs.get(Role.INTERACTOR))
                .map(interactor -> new Interaction(solution, interactor)));
  }

  private Optional<Program> hurried(Program program) {
    long patienceMs = (program instanceof WarmProgram ? 1 : 2) * HELPER_PATIENCE_MS;
    return program == null
        ? Optional.empty()
        : Optional.of(
            (arguments, given, limits, workspace) -> {
              boolean hurries = request.recipe().isExploratory();
              return program.run(
                  arguments, given, hurries ? limits.within(patienceMs) : limits, workspace);
            });
  }

  public static void main(String[] args) {
    DataOutputStream out =
        new DataOutputStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16));
    // Replies go out in bulk, but always before the worker waits for more requests.
    InputStream requests =
        new FileInputStream(FileDescriptor.in) {
          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            out.flush();
            return super.read(bytes, offset, length);
          }
        };
    try {
      DataInputStream in = new DataInputStream(new BufferedInputStream(requests, 1 << 16));
      new Worker(in, out, args).serve(in);
    } catch (Throwable e) {
      // The harness sees the pipe close and goes on with fresh JVMs, which will show the cause.
      Runtime.getRuntime().halt(1);
    }
  }

  private void serve(DataInputStream in) throws IOException, InterruptedException {
    Watchdog.start(this);
    Tasks.useUserThreads();
    Workspace workspace = new Workspace(FILES.resolve("case"));
    while (true) {
      request = Request.readFrom(in);
      input = Input.none(request.recipe());
      workspace.reuse();
      try {
        reply(perform(workspace), false);
      } catch (HelperException e) {
        // The fresh run that confirms this says why.
        Outcome outcome = new Outcome(Verdict.FAIL, e.getMessage());
        reply(new Trial(input, CaseResult.ofInput(outcome, Content.EMPTY), 0), false);
      } catch (NeedsFreshJvm e) {
        if (e.outOfRoom && e.role.orElseThrow() == Role.REFERENCE) {
          // A smaller input may do, which is for the search to decide.
          Outcome outcome = new Outcome(Verdict.FAIL, e.getMessage(), Cause.Plain.OUT_OF_ROOM);
          replyLast(new Trial(input, CaseResult.ofInput(outcome, Content.EMPTY), 0));
        }
        refuse(e);
      }
    }
  }

  private Trial perform(Workspace workspace) throws IOException, InterruptedException {
    Trial made;
    if (request.given().isPresent()) {
      made = Trial.of(new Input(request.recipe(), request.given().get(), Tape.EMPTY));
    } else {
      made = source.make(request.recipe(), workspace);
      input = made.input();
    }
    if (!made.passes() || !request.judged()) {
      return made;
    }
    Trial trial = made.judgedBy(judge, workspace);
    CaseResult result = trial.result();
    if (result.verdict() == Verdict.AC && result.wallNanos() > slowestNanos) {
      // A new record is more often a pause of the JVM than a slow input, so it is timed again.
      CaseResult again = judge.judge(made.input().content(), result.evidence().answer(), workspace);
      result =
          again.verdict() != Verdict.AC || again.wallNanos() < result.wallNanos() ? again : result;
      slowestNanos = Math.max(slowestNanos, result.wallNanos());
    }
    result = rules.review(result, judge.settings());
    if (plausibility.isPresent()) {
      result = plausibility.get().review(result, judge, workspace);
    }
    // A given input is not sent back.
    return new Trial(input, result, trial.nanos());
  }

  Request request() {
    return request;
  }

  private synchronized void reply(Trial trial, boolean last) throws IOException {
    new Reply(trial, last).writeTo(out);
  }

  synchronized void flush() throws IOException {
    out.flush();
  }

  /** Gives a last reply, on a program that is past its limit. */
  synchronized void giveUpOn(WarmRun run, long nanos) throws IOException {
    Verdict verdict =
        run.role != Role.SOLUTION ? Verdict.FAIL : run.flooded() ? Verdict.OLE : Verdict.TLE;
    Cause cause = verdict == Verdict.OLE ? Cause.Plain.NONE : Cause.Plain.TIMEOUT;
    Outcome outcome = new Outcome(verdict, "the " + run.role + " did not end", cause);
    Optional<Execution.Usage> usage =
        run.role.precedesSolution()
            ? Optional.empty()
            : Optional.of(Execution.Usage.ofWarmRun(nanos));
    CaseResult result = new CaseResult(outcome, usage, List.of(), CaseResult.Evidence.NONE);
    replyLast(new Trial(input, result, nanos));
  }

  private synchronized void replyLast(Trial trial) throws IOException {
    reply(trial, true);
    halt();
  }

  synchronized void refuse(NeedsFreshJvm whyNotWarm) throws IOException {
    Reply.refuse(out, whyNotWarm);
    halt();
  }

  private void halt() throws IOException {
    out.flush();
    Runtime.getRuntime().halt(0);
  }
}
