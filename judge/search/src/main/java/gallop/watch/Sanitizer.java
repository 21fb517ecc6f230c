package gallop.watch;

import gallop.compile.Classes;
import gallop.compile.Compilation;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Tasks;
import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Judge;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.Suite;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Runs a copy of the solution that checks its own arithmetic, or that is sampled after a timeout.
 * These runs are extra, and their time never counts towards a verdict.
 */
public final class Sanitizer implements Suite.Reviewer {
  /** How a solution from {@link #stoppingAt} ends at a wrap. */
  public static final Cause STOPPED = new Cause.ExitCode(Checks.STOP_CODE);

  private static final Pattern ENTRY = Pattern.compile("(" + Sampler.MARK + ")?(\\d+) (.*)");
  private static final int SLOWDOWN = 20;
  private static final long LONGEST_PROFILE_MS = 1000;

  private final Programs programs;

  // Each is null until it is first needed, as most calls of 'test' watch nothing.
  private Lines lines;
  private List<Finding> constants;
  private FreshProgram checked;
  private Optional<String> refusal = Optional.empty();

  public Sanitizer(Programs programs) {
    this.programs = programs;
  }

  /** The solution with its checks, which write to the log; see {@link #read}. */
  public synchronized FreshProgram program(Path log) throws IOException {
    if (checked == null) {
      checked = rewritten(line -> line, false).inJvm(Role.SOLUTION, List.of());
    }
    return checked.with(List.of("-D" + Checks.LOG + "=" + log));
  }

  /** The programs, with a solution that exits at the first wrap on one of some lines. */
  public Programs stoppingAt(IntPredicate wanted) throws IOException {
    return rewritten(line -> wanted.test(line) ? -line : 0, false);
  }

  /**
   * Forms of the programs, in which the wraps on some lines give other results. The solution as it
   * is becomes their reference.
   */
  public List<Programs> pushing(IntPredicate wanted) throws IOException {
    List<Programs> forms = new ArrayList<>();
    for (int way = 1; way <= Checks.WAYS_TO_PUSH; way++) {
      int push = way * Checks.PUSHED;
      Programs pushed = rewritten(line -> wanted.test(line) ? line + push : 0, false);
      forms.add(programs.asReferenceFor(pushed.classes().of(Role.SOLUTION)));
    }
    return forms;
  }

  /** The first of the wraps on which the output depends, as far as pushing each can show. */
  public Optional<Finding> firstThatMatters(
      List<Finding> wraps, Judge judge, CaseResult judged, Workspace workspace)
      throws IOException, InterruptedException {
    for (Finding wrap : wraps) {
      if (matter(List.of(wrap), judge, judged.evidence(), workspace)) {
        return Optional.of(wrap);
      }
    }
    // In x > 0 && y > 0, neither may matter alone.
    return wraps.size() > 1 && matter(wraps, judge, judged.evidence(), workspace)
        ? Optional.of(wraps.get(0))
        : Optional.empty();
  }

  private boolean matter(
      List<Finding> wraps, Judge judge, CaseResult.Evidence seen, Workspace workspace)
      throws IOException, InterruptedException {
    if (seen.dialogue().isPresent() || wraps.stream().anyMatch(constants()::contains)) {
      return true;
    }
    for (Programs pushed :
        pushing(line -> wraps.stream().anyMatch(wrap -> wrap.number() == line))) {
      FreshProgram program = inJvmOf(judge, pushed.inJvm(Role.SOLUTION, List.of()));
      CaseResult again =
          judge
              .alone(program, 2 * judge.settings().timeAllowedMs())
              .judge(seen.input(), seen.output(), workspace);
      if (again.verdict() != Verdict.AC || refusal.isPresent()) {
        return true;
      }
    }
    return false;
  }

  /** The checks make frames larger. A judge's own -Xss comes later, and holds. */
  private FreshProgram inJvmOf(Judge judge, FreshProgram program) {
    return program
        .replacing(programs.jvmFlags(Role.SOLUTION), judge.settings().jvmFlags())
        .with(List.of("-Xss64m"));
  }

  private synchronized Programs rewritten(IntUnaryOperator marks, boolean sampled)
      throws IOException {
    Classes classes = programs.classes().of(Role.SOLUTION);
    try {
      return programs.withSolution(Instrumenter.rewrite(classes, lines(), marks, sampled));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      refusal =
          Optional.of(
              "the arithmetic was not watched, as the solution cannot be rewritten ("
                  + e.getMessage()
                  + ")");
      return programs;
    }
  }

  private synchronized Lines lines() throws IOException {
    if (lines == null) {
      lines = new Lines(programs.classes().build(Role.SOLUTION));
    }
    return lines;
  }

  /** Starts javac's part of the first watched run now. That run meets any fault of it again. */
  @SuppressWarnings("FutureReturnValueIgnored")
  public void prepare() {
    Tasks.start(this::constants);
  }

  /** The constants that do not fit their type. They count as wraps of every run. */
  public synchronized List<Finding> constants() throws IOException {
    if (constants == null) {
      try (Compilation program = programs.classes().analyzeSolution()) {
        constants = FoldedConstants.in(program, lines());
      }
    }
    return constants;
  }

  /** Runs the solution again on an input that has been judged. After a TLE it is sampled too. */
  public Observation observe(Judge judge, CaseResult judged, Workspace workspace)
      throws IOException, InterruptedException {
    Path log = workspace.newPath("watch");
    FreshProgram program = inJvmOf(judge, program(log));
    long millis = SLOWDOWN * judge.settings().timeAllowedMs();
    if (judged.verdict() == Verdict.TLE) {
      program = sampled(log);
      millis = Math.min(LONGEST_PROFILE_MS, judge.settings().timeAllowedMs());
    }
    Outcome again =
        judge
            .alone(program, millis)
            .judge(judged.evidence().input(), Optional.empty(), workspace)
            .outcome();
    Observation seen = read(log);
    return again.verdict().blamesSolution() && !judged.verdict().blamesSolution()
        ? new Observation(
            seen.all(),
            seen.hotLine(),
            Optional.of(
                "the arithmetic was watched only in part, as that run ended in "
                    + again.verdict()
                    + ": "
                    + again.message()))
        : seen;
  }

  private synchronized FreshProgram sampled(Path log) throws IOException {
    Classes classes = rewritten(line -> line, true).classes().of(Role.SOLUTION);
    Map<String, byte[]> files = new TreeMap<>(classes.files());
    files.put(Sampler.class.getName().replace('.', '/'), Scratch.classFile(Sampler.class));
    return programs
        .withSolution(new Classes(Sampler.class.getName(), files))
        .inJvm(
            Role.SOLUTION,
            List.of(
                "-D" + Checks.LOG + "=" + log,
                "-D" + Sampler.ENTRY + "=" + classes.entry(),
                // Or a compiled loop could not be sampled before its end.
                "-XX:+UseCountedLoopSafepoints",
                "-XX:LoopStripMiningIter=1000"));
  }

  public Observation read(Path log) throws IOException {
    List<Finding> wraps = new ArrayList<>(constants());
    List<MatchResult> samples = new ArrayList<>();
    for (String text :
        Files.exists(log)
            ? Content.decode(Files.readAllBytes(log)).split("\n", -1)
            : new String[0]) {
      Matcher entry = ENTRY.matcher(text);
      if (entry.matches() && entry.group(1) == null) {
        wraps.add(lines.finding(Integer.parseInt(entry.group(2)), entry.group(3)));
      } else if (entry.matches() && refusal.isEmpty()) {
        samples.add(entry.toMatchResult());
      }
    }
    // The first part of a run goes on reading, and it is the rest that does not end.
    return new Observation(
        wraps, hotLine(samples.subList(samples.size() / 2, samples.size())), refusal);
  }

  private Optional<Finding> hotLine(List<MatchResult> samples) {
    return commonest(samples, 2)
        .map(
            onLine -> {
              String callee = commonest(onLine, 3).orElseThrow().get(0).group(3);
              return lines.finding(
                  Integer.parseInt(onLine.get(0).group(2)),
                  100 * onLine.size() / samples.size()
                      + "% of the time goes here"
                      + (callee.isEmpty() ? "" : ", on " + callee));
            });
  }

  private static Optional<List<MatchResult>> commonest(List<MatchResult> samples, int group) {
    return samples.stream()
        .collect(Collectors.groupingBy(sample -> sample.group(group)))
        .values()
        .stream()
        .max(Comparator.comparingInt(List::size));
  }

  @Override
  public CaseResult review(Judge judge, CaseResult result, boolean decides, Workspace workspace)
      throws IOException, InterruptedException {
    Observation seen = observe(judge, result, workspace);
    Outcome outcome = result.outcome();
    Optional<String> excuse =
        Optional.of(Observation.RIGHT).filter(any -> result.verdict() == Verdict.AC);
    if (decides && Set.of(Verdict.WA, Verdict.OK, Verdict.UNCHECKED).contains(result.verdict())) {
      Optional<Finding> blamed = firstThatMatters(seen.wraps(), judge, result, workspace);
      outcome = blamed.isEmpty() ? outcome : blamed.get().asOverflow(outcome.difference());
      excuse = Optional.of(Observation.NO_EFFECT).filter(any -> blamed.isEmpty());
    }
    List<Note> notes = new ArrayList<>(seen.mentions(excuse));
    notes.remove(Note.warning(outcome.message())); // The wrap that is blamed needs no note.
    if (decides && seen.gap().isPresent() && outcome.verdict() == Verdict.OK) {
      outcome = new Outcome(Verdict.UNCHECKED, seen.gap().get());
    } else if (decides) {
      seen.gap().map(Note::of).ifPresent(notes::add);
    }
    return result.with(outcome, notes);
  }
}
