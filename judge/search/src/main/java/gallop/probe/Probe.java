package gallop.probe;

import gallop.output.OutputRules;
import gallop.output.Plausibility;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.search.Budget;
import gallop.search.Fault;
import gallop.search.Findings;
import gallop.search.FreshRunner;
import gallop.search.Inputs;
import gallop.search.Oracle;
import gallop.search.Reducer;
import gallop.search.Search;
import gallop.spec.Spec;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Judge;
import gallop.verdict.LimitsJudge;
import gallop.verdict.Note;
import gallop.verdict.Outcome;
import gallop.verdict.ReferenceTrial;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import gallop.warm.worker.WarmPrograms;
import gallop.warm.worker.WorkerProcess;
import gallop.watch.Finding;
import gallop.watch.Literals;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/** A whole probe: tries one extreme input after another, until one fails or the time is up. */
public final class Probe {
  // The smallest input and the largest. With nothing running beside them, a timeout on either is
  // believed at once.
  static final int FIRST_INPUTS = 2;

  private final Programs programs;
  private final ProbeOptions options;
  private final Consumer<String> progress;
  private final long startNanos = System.nanoTime();
  private final Set<Note> notes = Collections.synchronizedSet(new LinkedHashSet<>());
  private final Budget budget;
  private final Extremes extremes;
  private final LimitsJudge limits;
  private final Sanitizer sanitizer;
  private final Answers answers;
  private final Wraps wraps;
  private final OutputRules rules;
  private final Plausibility plausibility;

  private Probe(
      Programs programs,
      Optional<Spec> spec,
      Inputs inputs,
      ProbeOptions options,
      Consumer<String> progress)
      throws IOException, InterruptedException {
    this.programs = programs;
    this.options = options;
    this.progress = progress;

    rules = OutputRules.of(programs.problem(), spec);
    Judge judge = Judge.fresh(programs, List.of(), true, this::note);
    if (judge.reference().isPresent()) {
      ReferenceTrial.require(programs, Inputs.keeping(inputs.spec()), this::note);
    }
    budget = new Budget(options.millis());
    budget.start();
    // The time of the reference and of pushed runs comes on top, so that no fewer inputs are tried.
    LongConsumer refund = nanos -> budget.refund(nanos / options.jobs());
    limits = LimitsJudge.of(judge, programs, this::note);
    sanitizer = new Sanitizer(programs);
    sanitizer.prepare();
    plausibility = Plausibility.of(programs, limits.judge(), spec);

    // One that shares code with the solution would share its faults too.
    Optional<QuickReference> reference =
        judge
            .reference()
            .filter(any -> programs.classes().whyReferenceProvesNothing().isEmpty())
            .map(any -> new QuickReference(judge, inputs, refund));
    answers = new Answers(programs, judge, reference, !options.generatorArguments().isEmpty());
    wraps = new Wraps(sanitizer, limits.judge(), answers, refund, this::note);
    extremes =
        inputs.spec().isPresent()
            ? new ExtremeShapes(inputs, options.seed(), 1, notes::add)
            : new ExtremeDraws(inputs, programs.problem().tests(), options, notes::add);
  }

  private void note(String text) {
    notes.add(Note.of(text));
  }

  /**
   * The problem must have a spec or a generator.
   *
   * @param progress is told what is under way
   * @param found gets a failure as soon as it is certain, before a timeout is explained
   */
  public static ProbeResult run(
      Programs programs,
      Optional<Spec> spec,
      ProbeOptions options,
      Consumer<String> progress,
      Consumer<ProbeResult> found)
      throws IOException, InterruptedException {
    List<String> arguments = options.generatorArguments();
    Inputs.require(programs.problem(), spec, arguments);
    Set<Long> literals = Literals.in(programs.classes().build(Role.SOLUTION));
    Optional<Spec> informed = spec.map(own -> own.withConstants(literals));
    try (Inputs inputs = Inputs.recorded(programs, informed, arguments.isEmpty(), arguments)) {
      return new Probe(programs, informed, inputs, options, progress).run(found);
    }
  }

  private ProbeResult run(Consumer<ProbeResult> found) throws IOException, InterruptedException {
    Optional<Failure> failure = search();
    if (failure.isEmpty()) {
      return sumUp(failure);
    }
    found.accept(sumUp(failure));
    if (failure.get().first().verdict() == Verdict.TLE) {
      progress.accept("looking for the cause");
      long startMs = extremes.tried.stream().mapToLong(Extremes.Tried::cpuMs).min().orElse(0);
      Timeouts timeouts = new Timeouts(programs, limits.judge(), sanitizer, extremes.inputs);
      failure = Optional.of(timeouts.explain(failure.get(), startMs));
    }
    return sumUp(failure);
  }

  /** The first oracle. Its AC means that a checker or an interactor has accepted the output. */
  private Trial holdToLimits(Trial trial, Workspace workspace)
      throws IOException, InterruptedException {
    Trial timed = trial.judgedBy(limits.judge(), workspace);
    return timed.verdict() == Verdict.AC ? timed : timed.with(LimitsJudge.asOk(timed.result()));
  }

  /** The last oracle, as a wrap or an answer explains more than the output's form does. */
  private Trial lookAtOutput(Trial trial, Workspace workspace)
      throws IOException, InterruptedException {
    Judge judge = limits.judge();
    CaseResult result =
        plausibility.review(rules.review(trial.result(), judge.settings()), judge, workspace);
    return result.verdict() == trial.verdict() ? trial : trial.with(result).with(List.of());
  }

  private Optional<Failure> search() throws IOException, InterruptedException {
    Scratch scratch = programs.scratch();
    List<Oracle> oracles = List.of(new Repeats(), this::holdToLimits, wraps, this::lookAtOutput);
    FreshRunner alone = new FreshRunner(scratch, extremes.inputs, oracles, true);
    FreshRunner together = new FreshRunner(scratch, extremes.inputs, oracles, options.jobs() == 1);
    Search search = new Search(extremes, alone, options.jobs(), this::showProgress);

    Optional<Trial> found = search.find(alone, FIRST_INPUTS, Budget.unlimited());
    if (found.isEmpty()) {
      found = search.find(together, extremes.needed(), Budget.unlimited());
    }
    if (found.isEmpty() && extremes.inputs.spec().isPresent()) {
      progress.accept("small random inputs");
      long due = System.nanoTime() + Screening.millis(options) * 1_000_000;
      found =
          new Screening(
                  scratch,
                  extremes.inputs,
                  List.of(this::holdToLimits, answers, wraps, this::lookAtOutput),
                  options,
                  this::note)
              .find(
                  programs,
                  sanitizer,
                  checker(),
                  Optional.of(plausibility).filter(any -> answers.reference().isEmpty()));
      if (found.isPresent()) {
        return Optional.of(shrinkAndSave(Screening.NAME, found.get()));
      }
      budget.refund(Math.max(0, System.nanoTime() - due)); // Only its first pass is charged.
    }
    if (found.isEmpty()) {
      found = search.find(together, Long.MAX_VALUE, budget);
    }
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(shrinkAndSave(extremes.plan(found.get().run()).name(), found.get()));
  }

  private void showProgress() {
    extremes
        .awaited()
        .ifPresent(
            plan -> progress.accept("input " + (extremes.tried.size() + 1) + ": " + plan.name()));
  }

  private List<Role> checker() {
    return limits.checksOutput() ? List.of(Role.CHECKER) : List.of();
  }

  private Failure shrinkAndSave(String name, Trial first) throws IOException, InterruptedException {
    Findings findings =
        Findings.of(programs.problem(), extremes.inputs, LimitsJudge.FOLDER, this::note);
    Trial smallest = first;
    if (first.verdict().blamesSolution() && !first.needsItsSize()) {
      progress.accept(first.verdict() + " on " + name + "; shrinking it");
      smallest = shrink(first, findings);
    }
    smallest.result().notes().forEach(notes::add);
    return new Failure(name, first, smallest, findings.save(smallest), Optional.empty());
  }

  private Trial shrink(Trial first, Findings findings) throws IOException, InterruptedException {
    List<Oracle> oracles = List.of(this::holdToLimits, answers, wraps, this::lookAtOutput);
    FreshRunner fresh = new FreshRunner(programs.scratch(), extremes.inputs, oracles, true);
    Reducer reducer = new Reducer(first, extremes, fresh, findings, options.millis(), "--time");
    if (first.verdict() == Verdict.OVERFLOW) {
      Finding wrap = first.findings().get(0);
      Fault stopped = new Fault(Verdict.RE, Sanitizer.STOPPED, Optional.empty());
      Trial least = reducer.inWorker(worker(wraps.focusOn(wrap), List.of()), stopped);
      // Where the least wrap has no effect, the least that changes the output is looked for.
      Programs pushed = sanitizer.pushing(line -> line == wrap.number()).get(0);
      Fault changed = new Fault(Verdict.WA, Cause.Plain.NONE, Optional.empty());
      return least.equals(first)
          ? reducer.inWorker(worker(pushed, List.of(Role.REFERENCE)), changed)
          : least;
    }
    List<Role> helpers =
        first.result().evidence().answer().isPresent() && answers.reference().isPresent()
            ? List.of(Role.REFERENCE, Role.CHECKER)
            : checker();
    return reducer.inWorker(worker(programs, helpers), Fault.of(first.result().outcome()));
  }

  private WorkerProcess worker(Programs programs, List<Role> helpers)
      throws IOException, InterruptedException {
    return WarmPrograms.ofSolution(
            programs, helpers, plausibility.spec(), Optional.of(plausibility))
        .newWorker();
  }

  private ProbeResult sumUp(Optional<Failure> failure) {
    List<String> names = new ArrayList<>();
    List<CaseResult> results = new ArrayList<>();
    for (Extremes.Tried tried : extremes.tried) {
      names.add(tried.plan().name());
      results.add(LimitsJudge.asOk(tried.result()));
    }
    Outcome outcome =
        failure.isPresent() ? new Outcome(failure.get().smallest().verdict(), "") : judgePasses();
    if (failure.isPresent()) {
      Trial failed = failure.get().smallest();
      names.add(failure.get().name());
      results.add(
          failed
              .result()
              .with(
                  failed.result().outcome(),
                  failure.get().explanation().stream()
                      .map(finding -> Note.of(finding.toString()))
                      .toList()));
    }
    // Two programs that never print anything agree, and that shows nothing.
    boolean silent =
        extremes.tried.stream()
            .map(Extremes.Tried::result)
            .filter(result -> result.verdict() == Verdict.AC)
            .allMatch(result -> result.outcome().cause() == Cause.Plain.EMPTY_ANSWER);
    return new ProbeResult(
        new SuiteResult(outcome.verdict(), outcome.message(), names, results, List.copyOf(notes)),
        (double) (System.nanoTime() - startNanos) / 1e9,
        extremes.inputs.spec().isPresent(),
        silent ? extremes.tried.size() : extremes.unanswered(),
        extremes.coverage.reached(),
        failure);
  }

  private Outcome judgePasses() {
    if (extremes.tried.isEmpty()) {
      return new Outcome(Verdict.UNCHECKED, Inputs.NONE_VALID);
    } else if (extremes.awaited().isPresent()) {
      note("the time ran out before all kinds of input were tried; 'probe --time' gives more");
    }
    long limit = limits.judge().settings().timeAllowedMs();
    Extremes.Tried slowest =
        Collections.max(extremes.tried, Comparator.comparingLong(Extremes.Tried::cpuMs));
    if (2 * slowest.cpuMs() > limit) {
      notes.add(
          Note.warning(
              "%s took %s ms, over half the limit of %s ms; the judge's machine may be slower"
                  .formatted(slowest.plan().name(), slowest.cpuMs(), limit)));
    }
    return wraps
        .gap()
        .or(extremes::gap)
        .map(gap -> new Outcome(Verdict.UNCHECKED, gap))
        .or(() -> answers.reference().flatMap(QuickReference::flaw))
        .orElse(new Outcome(Verdict.OK, ""));
  }
}
