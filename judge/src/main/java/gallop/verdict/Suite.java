package gallop.verdict;

import gallop.problem.Case;
import gallop.problem.Content;
import gallop.problem.Settings;
import gallop.problem.Tidier;
import gallop.run.CompileException;
import gallop.run.Execution;
import gallop.run.Programs;
import gallop.run.Tasks;
import gallop.run.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Judges a list of cases in parallel, and hands the results over in the list's order. */
public final class Suite {
  private final Programs programs;
  private final Settings settings;
  private final boolean raw;

  /** With raw set, case files are used byte for byte. */
  public Suite(Programs programs, boolean raw) {
    this.programs = programs;
    this.settings = programs.problem().settings();
    this.raw = raw;
  }

  /** Calls waiting several times a second while the next result is not there yet. */
  public void judge(
      List<Case> cases, int jobs, Consumer<CaseResult> results, Consumer<Case> waiting)
      throws CompileException, IOException, InterruptedException {
    Referee referee = Referee.fresh(programs, cases.stream().anyMatch(c -> c.answer().isEmpty()));
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      Queue<Future<CaseResult>> pending = new ArrayDeque<>();
      for (Case next : cases) {
        pending.add(pool.submit(() -> judge(referee, next)));
      }
      for (Case next : cases) {
        while (!Tasks.endsWithin(pending.element(), 300)) {
          waiting.accept(next);
        }
        results.accept(Tasks.await(pending.remove()));
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private CaseResult judge(Referee referee, Case next) throws IOException, InterruptedException {
    try (Workspace workspace = programs.scratch().newWorkspace()) {
      List<String> notes = new ArrayList<>();
      Content input = load(next.input(), workspace, notes::add);
      Optional<Content> answer =
          next.answer().isPresent()
              ? Optional.of(load(next.answer().get(), workspace, notes::add))
              : Optional.empty();
      Outcome outcome =
          new Referee(
                  programs.problem().settingsFile().settingsOfCase(next.name()),
                  referee.solution(),
                  referee.reference(),
                  referee.checker(),
                  referee.interaction())
              .judge(input, answer, workspace);
      if (outcome.verdict() == Verdict.AC) {
        warnWhereJudgesDiffer(outcome.run().orElseThrow().usage(), notes);
        if (referee.acceptsSilence(outcome)) {
          notes.add(
              "warning: the answer is empty, so this passes any solution that prints nothing");
        }
      }
      return CaseResult.of(next.name(), input, outcome, notes);
    }
  }

  /** A case file as the solution is to see it. The file itself is never changed. */
  public Content load(Path file, Workspace workspace, Consumer<String> notes) throws IOException {
    if (raw || settings.comparison().mode().countsEveryByte() || Tidier.isClean(file)) {
      return Content.of(file);
    }
    Path copy = workspace.newPath("tidy");
    try (OutputStream out = Files.newOutputStream(copy)) {
      Set<String> tidied = Tidier.copy(file, out);
      if (!tidied.isEmpty()) {
        notes.accept("tidied a copy of " + file.getFileName() + ": " + String.join(", ", tidied));
      }
    }
    return Content.of(copy);
  }

  private void warnWhereJudgesDiffer(Execution.Usage usage, List<String> notes) {
    if (usage.memoryKb().orElse(0) > settings.heapAllowedKb()) {
      notes.add(
          "warning: the heap fits the memory limit but the resident memory is over it; some judges"
              + " count that");
    }
    if (usage.wallMs() > settings.timeAllowedMs()) {
      notes.add(
          "warning: the CPU time fits the limit but the wall time is over it; some judges count"
              + " that");
    }
  }
}
