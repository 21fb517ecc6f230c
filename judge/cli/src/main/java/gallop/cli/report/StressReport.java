package gallop.cli.report;

import gallop.report.CaseView;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.search.Coverage;
import gallop.spec.Input;
import gallop.stress.Counterexample;
import gallop.stress.StressResult;
import gallop.trial.Trial;
import gallop.verdict.Note;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Shows a stress run: a live line while it searches, then the pass or the counterexample. */
public final class StressReport {
  private final Terminal terminal;
  private final Unsaid unsaid;

  public StressReport(Terminal terminal, Unsaid unsaid) {
    this.terminal = terminal;
    this.unsaid = unsaid;
  }

  public void searching(StressResult.Progress progress) {
    terminal.progress(figures(progress));
  }

  public void note(Note note) {
    terminal.note(note);
  }

  private void verdict(StressResult result, String rest) {
    terminal.add(CaseView.style(result.verdict()), result.verdict().name()).line(rest);
  }

  private static String how(StressResult result) {
    return " (" + (result.warm() ? "warm" : "fresh JVMs") + ", --seed " + result.seed() + ")";
  }

  private void showCase(Trial failure) throws IOException {
    terminal.line(Terminal.Style.STRONG, "  " + failure.message());
    new CaseView(terminal).showEvidence(failure.result(), Optional.empty());
  }

  /** A failure as it was found. */
  public void found(StressResult result) throws IOException {
    StressResult.Progress progress = result.progress();
    Counterexample failure = result.failure().orElseThrow();
    verdict(
        result,
        " on run %s, after %s%s"
            .formatted(
                Text.number(progress.runs()), Text.seconds(progress.seconds()), how(result)));
    showCase(failure.first());
    Input first = failure.first().input();
    if (result.origin() == StressResult.Origin.SPEC) {
      unsaid.showOrigin(terminal);
    } else if (first.wasEdited()) {
      terminal.line(
          "Found with the generator's draws pushed to their bounds; --no-edges turns that off.");
    } else {
      terminal.line("Found with generator seed " + first.recipe().seed() + ".");
    }
    if (result.verdict().blamesSolution()) {
      terminal.progress("shrinking it; Ctrl-C keeps the best so far");
    }
  }

  /** A pass, or what has become of a failure since it was found. */
  public void show(StressResult result) throws IOException {
    terminal.clearProgress();
    if (result.failure().isEmpty()) {
      String passed =
          figures(result.progress()) + how(result) + (result.message().isEmpty() ? "" : ", but ");
      verdict(result, ": " + (result.verdict() == Verdict.AC ? passed : "") + result.message());
      showReached(result.reached());
      return;
    }
    Counterexample failure = result.failure().get();
    boolean shrunk =
        !failure.first().input().content().sameAs(failure.smallest().input().content());
    if (shrunk) {
      terminal.line("");
      String before = size(failure.first());
      String after = size(failure.smallest());
      terminal.line(
          before.equals(after)
              ? "Shrunk to simpler values:"
              : "Shrunk from " + before + " to " + after + ":");
      showCase(failure.smallest());
    }
    boolean fromSpec = result.origin() == StressResult.Origin.SPEC;
    failure
        .file()
        .ifPresent(
            file -> terminal.line(unsaid.saved(file, fromSpec, ", which 'test' now judges too.")));
    if (shrunk
        && failure.firstFile().isPresent()
        && result.origin() != StressResult.Origin.GENERATOR) {
      terminal.line(
          "The input before shrinking is saved too, as " + failure.firstFile().get() + ".");
    } else if (shrunk && failure.firstFile().isPresent()) {
      terminal.line("A shrunk input may break rules that the generator keeps only by luck,");
      terminal.line(
          "so the input before shrinking is saved too, as " + failure.firstFile().get() + ".");
    }
  }

  private void showReached(List<Coverage.Reached> reached) {
    StringJoiner parts = new StringJoiner("; ", "Reached: ", ".").setEmptyValue("");
    List<String> atBounds = new ArrayList<>();
    for (Coverage.Reached one : reached) {
      if (one.peak() >= one.limit()) {
        atBounds.add(one.name());
      } else {
        parts.add(one.name() + " = " + Text.number(one.peak()) + " of " + Text.bound(one.limit()));
      }
    }
    if (!atBounds.isEmpty()) {
      parts.add("the bound of " + String.join(", ", atBounds));
    }
    if (parts.length() > 0) {
      terminal.line(parts.toString());
    }
  }

  private static String figures(StressResult.Progress progress) {
    long rate = Math.round((double) progress.runs() / Math.max(progress.seconds(), 0.001));
    return Text.count(progress.runs(), "run")
        + " in "
        + Text.seconds(progress.seconds())
        + ", "
        + Text.number(rate)
        + " a second, "
        + (progress.distinctExact() ? "" : "at least ")
        + Text.count(progress.distinct(), "distinct input");
  }

  private static String size(Trial trial) throws IOException {
    long bytes = trial.result().evidence().input().size();
    return Text.count(trial.input().tokens(), "token") + " (" + Text.count(bytes, "byte") + ")";
  }
}
