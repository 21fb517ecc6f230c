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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongConsumer;

/**
 * Runs the solution again with its arithmetic checked. A wrap is no fault if the output is right,
 * or does not depend on it. A wrong output outweighs any other excuse. The trial gets the wraps as
 * its findings.
 */
final class Wraps implements Oracle {
  private final Sanitizer sanitizer;
  private final Judge judge;
  private final Answers answers;
  private final LongConsumer spent;
  private final Consumer<String> notes;
  // The lines that have wrapped and done no harm.
  private final Set<Integer> harmless = ConcurrentHashMap.newKeySet();
  private volatile Optional<String> gap = Optional.empty();
  private volatile int blamedLine;

  /** The first consumer hears of the nanoseconds that went on telling whether a wrap matters. */
  Wraps(
      Sanitizer sanitizer,
      Judge judge,
      Answers answers,
      LongConsumer spent,
      Consumer<String> notes) {
    this.sanitizer = sanitizer;
    this.judge = judge;
    this.answers = answers;
    this.spent = spent;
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
      return blame(timed, seen.wraps(), workspace).orElse(trial.with(seen.all()));
    } else if (trial.verdict() == Verdict.AC) {
      seen.wraps().forEach(wrap -> noteHarmless("on an input whose output is right, ", wrap));
      return trial.with(seen.all());
    }
    gap = gap.or(seen::gap);
    boolean refuted =
        trial.verdict().isWrongOutput() && trial.result().evidence().answer().isPresent();
    if (refuted) {
      return blame(trial, seen.all(), workspace).orElse(trial);
    } else if (!trial.passes()) {
      return trial.with(seen.wraps().stream().limit(1).toList());
    }
    Optional<Trial> overflow = blame(trial, seen.wraps(), workspace);
    if (overflow.isEmpty()) {
      seen.wraps().forEach(wrap -> noteHarmless("on some input, " + Observation.NO_EFFECT, wrap));
    }
    return overflow.orElse(trial.with(seen.all()));
  }

  private void noteHarmless(String why, Finding wrap) {
    if (harmless.add(wrap.number())) {
      notes.accept(why + wrap);
    }
  }

  /** The line to blame must matter to the output. It is one with no excuse, if there is one. */
  private Optional<Trial> blame(Trial trial, List<Finding> wraps, Workspace workspace)
      throws IOException, InterruptedException {
    Comparator<Integer> likeliestFirst =
        Comparator.<Integer, Boolean>comparing(line -> line != blamedLine)
            .thenComparing(Finding::isExcused)
            .thenComparing(harmless::contains);
    List<Finding> sorted =
        wraps.stream().sorted(Comparator.comparing(Finding::number, likeliestFirst)).toList();
    long start = System.nanoTime();
    Optional<Finding> blamed = sanitizer.firstThatMatters(sorted, judge, trial.result(), workspace);
    spent.accept(System.nanoTime() - start);
    return blamed.map(wrap -> overflow(trial, wrap));
  }

  private static Trial overflow(Trial trial, Finding wrap) {
    CaseResult result = trial.result().with(wrap.asOverflow(Optional.empty()));
    if (Finding.isExcused(wrap.number())) {
      result =
          result.withNote(
              Note.of("this wrap seems meant, but the output is wrong: " + trial.message()));
    }
    return trial.with(result).with(List.of(wrap));
  }
}
