package gallop.warm.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.input.Generator;
import gallop.input.Input;
import gallop.input.draws.Tape;
import gallop.input.spec.Spec;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import gallop.run.Execution;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Judgement;
import gallop.verdict.RunErrors;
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
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The main class of a worker JVM. It reads the settings, any spec and the rewritten programs from
 * stdin, and then replies to each request. Its arguments are the generator's.
 */
public final class Worker {
  private final DataOutputStream out;
  private final InputSource source;
  private final Judge judge;
  private long slowestNanos;
  private long judgingNanos;

  // What is under way, for the watchdog to report if it never ends.
  private volatile Request request;
  private volatile Input input;

  private Worker(DataInputStream in, DataOutputStream out, String[] args)
      throws IOException, ReflectiveOperationException {
    this.out = out;
    Settings settings =
        new SettingsFile(Path.of(""), new String(Content.readFrom(in).bytes(), UTF_8)).settings();
    Optional<Spec> spec = in.readBoolean() ? Optional.of(Spec.readFrom(in)) : Optional.empty();
    Map<Role, WarmProgram> programs = new EnumMap<>(Role.class);
    for (int left = in.readInt(); left > 0; left--) {
      Role role = Role.valueOf(in.readUTF());
      programs.put(role, new WarmProgram(role, WarmClasses.readFrom(in), Path.of("../" + role)));
    }
    source =
        new InputSource(
            Optional.ofNullable(programs.get(Role.GENERATOR))
                .map(program -> new Generator(program, settings, List.of(args))),
            spec);
    judge =
        new Judge(
            settings,
            false,
            programs.get(Role.SOLUTION),
            Optional.ofNullable(programs.get(Role.REFERENCE)),
            Optional.ofNullable(programs.get(Role.CHECKER)),
            Optional.empty());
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
    Workspace workspace = new Workspace(Path.of("../case"));
    while (true) {
      request = Request.readFrom(in);
      input = Input.none(request.recipe());
      workspace.reuse();
      try {
        Optional<CaseResult> result = perform(workspace);
        reply(result, judgingNanos, false);
      } catch (NeedsFreshJvm e) {
        refuse(e.getMessage());
      }
    }
  }

  private Optional<CaseResult> perform(Workspace workspace)
      throws IOException, InterruptedException {
    List<CaseResult> failure = new ArrayList<>();
    if (request.given().isEmpty()) {
      input = source.generate(request.recipe(), workspace, failure::add).orElse(input);
    }
    if (!failure.isEmpty() || !request.judged()) {
      return failure.stream().findFirst();
    }
    Content content = request.given().orElse(input.content());
    long start = System.nanoTime();
    CaseResult result = judge.judge(content, Optional.empty(), workspace);
    judgingNanos = System.nanoTime() - start;
    if (result.verdict() == Verdict.AC && result.wallNanos() > slowestNanos) {
      // A new record is more often a pause of the JVM than a slow input, so it is timed again.
      CaseResult again = judge.judge(content, result.evidence().answer(), workspace);
      result =
          again.verdict() != Verdict.AC || again.wallNanos() < result.wallNanos() ? again : result;
      slowestNanos = Math.max(slowestNanos, result.wallNanos());
    }
    return Optional.of(result);
  }

  Request request() {
    return request;
  }

  private synchronized void reply(Optional<CaseResult> result, long nanos, boolean last)
      throws IOException {
    // Nobody will shrink a pass, so its draws stay here.
    boolean passed = result.isPresent() && result.get().verdict() == Verdict.AC;
    new Reply(
            passed ? new Input(input.recipe(), input.content(), Tape.EMPTY) : input,
            result,
            nanos,
            last)
        .writeTo(out);
  }

  synchronized void flush() throws IOException {
    out.flush();
  }

  /** Gives a last reply, on a program that is past its limit. */
  synchronized void giveUpOn(WarmRun run, long nanos) throws IOException {
    Verdict verdict =
        run.role != Role.SOLUTION ? Verdict.FAIL : run.flooded() ? Verdict.OLE : Verdict.TLE;
    Judgement judgement = new Judgement(verdict, "the " + run.role + " " + RunErrors.HANG);
    Optional<Execution.Usage> usage =
        run.role.precedesSolution()
            ? Optional.empty()
            : Optional.of(Execution.Usage.ofWarmRun(nanos));
    reply(
        Optional.of(new CaseResult(judgement, usage, List.of(), CaseResult.Evidence.NONE)),
        nanos,
        true);
    halt();
  }

  synchronized void refuse(String whyNotWarm) throws IOException {
    Reply.refuse(out, whyNotWarm);
    halt();
  }

  private void halt() throws IOException {
    out.flush();
    Runtime.getRuntime().halt(0);
  }
}
