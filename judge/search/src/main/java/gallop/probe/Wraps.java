package gallop.probe;

import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.search.Oracle;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Judge;
import gallop.verdict.Note;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import gallop.watch.Observation;
import gallop.watch.Sanitizer;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Runs the solution again with its arithmetic checked. A right output excuses any wrap, and a wrong
 * one outweighs any excuse. The trial gets the wraps as its findings.
 */
final class Wraps implements Oracle {
  private final Sanitizer sanitizer;
  private final Judge judge;
  private final Answers answers;
  private final Consumer<String> notes;
  // The lines that have wrapped on an input whose output is known to be right.
  private final Set<Integer> harmless = ConcurrentHashMap.newKeySet();
  private volatile Optional<String> gap = Optional.empty();
  private volatile int blamedLine;

  Wraps(Sanitizer sanitizer, Judge judge, Answers answers, Consumer<String> notes) {
    this.sanitizer = sanitizer;
    this.judge = judge;
    this.answers = answers;
    this.notes = notes;
  }

  /** Why some run whose output is not known to be right was not watched to its end. */
  Optional<String> gap() {
    return gap;
  }

  /** Blames this line first from now on. The programs stop as soon as it wraps. */
  Programs focusOn(Finding wrap) throws IOException {
    blamedLine = wrap.number();
    return sanitizer.stoppingAt(line -> line == wrap.number());
  }

  @Override
  public Trial examine(Trial timed, Workspace workspace) throws IOException, InterruptedException {
    if (timed.verdict() == Verdict.TLE) {
      return timed;
    }
    Observation seen = sanitizer.observe(judge, timed.result(), workspace);
    boolean doubtful = !seen.wraps().isEmpty() || seen.gap().isPresent();
    boolean asks = doubtful || answers.isWorthAsking(timed, !seen.all().isEmpty());
    Trial trial = asks ? answers.examine(timed, workspace) : timed;
    boolean excused = trial.verdict() == Verdict.AC && !seen.wraps().isEmpty();
    if (excused && judge.checker().isEmpty() && answers.restsOnAWrap(trial, workspace)) {
      return overflow(timed, seen);
    } else if (trial.verdict() == Verdict.AC) {
      seen.all().forEach(this::noteHarmless);
      return trial.with(seen.all());
    }
    gap = gap.or(seen::gap);
    boolean refuted =
        trial.verdict().isWrongOutput() && trial.result().evidence().answer().isPresent();
    if (refuted ? !seen.all().isEmpty() : trial.passes() && !seen.wraps().isEmpty()) {
      return overflow(trial, seen);
    }
    return trial.with(trial.passes() ? seen.all() : seen.wraps().stream().limit(1).toList());
  }

  private void noteHarmless(Finding wrap) {
    if (harmless.add(wrap.number()) && !Finding.isExcused(wrap.number())) {
      notes.accept("on an input whose output is right, " + wrap);
    }
  }

  /** The line to blame is one with no excuse, if there is one. */
  private Trial overflow(Trial trial, Observation seen) {
    Comparator<Integer> likeliestFirst =
        Comparator.<Integer, Boolean>comparing(line -> line != blamedLine)
            .thenComparing(Finding::isExcused)
            .thenComparing(harmless::contains);
    Finding wrap =
        Collections.min(seen.all(), Comparator.comparing(Finding::number, likeliestFirst));
    CaseResult result = trial.result().with(wrap.asOverflow(Optional.empty()));
    if (Finding.isExcused(wrap.number())) {
      result =
          result.withNote(
              Note.of("this wrap seems meant, but the output is wrong: " + trial.message()));
    }
    return trial.with(result).with(List.of(wrap));
  }
}
