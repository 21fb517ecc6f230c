package gallop.report;

import gallop.stress.StressResult;
import gallop.verdict.Verdict;

/** Shows a stress run: a live line while it searches, then the pass or the counterexample. */
public final class StressReport {
  private final Terminal terminal;

  public StressReport(Terminal terminal) {
    this.terminal = terminal;
  }

  public void searching(StressResult.Progress progress) {
    terminal.progress(figures(progress));
  }

  public void shrinking(StressResult.Size size) {
    terminal.progress("found a failure; shrinking it from " + size(size));
  }

  public void note(String note) {
    terminal.line(Terminal.Style.WARNING, "note: " + note);
  }

  public void show(StressResult result) {
    StressResult.Progress progress = result.progress();
    String how = " (" + (result.warm() ? "warm" : "fresh JVMs") + ", --seed " + result.seed() + ")";
    terminal.add(CaseView.style(result.verdict()), result.verdict().name());
    if (result.failure().isEmpty()) {
      terminal.line(
          ": " + (result.verdict() == Verdict.AC ? figures(progress) + how : result.message()));
      return;
    }
    StressResult.Failure failure = result.failure().get();
    terminal.line(
        " on run "
            + Text.number(progress.runs())
            + ", after "
            + Text.seconds(progress.seconds())
            + how);
    terminal.line(Terminal.Style.STRONG, "  " + result.message());
    new CaseView(terminal).showEvidence(failure.result());
    terminal.line(
        failure.edited()
            ? "Found with the generator's draws pushed to their bounds; --no-edges turns that off."
            : "Found with generator seed " + failure.generatorSeed() + ".");
    if (!failure.found().equals(failure.shrunk())) {
      terminal.line("Shrunk from " + size(failure.found()) + " to " + size(failure.shrunk()) + ".");
    }
    failure
        .file()
        .ifPresent(file -> terminal.line("Saved as " + file + ", which 'test' now judges too."));
  }

  private static String figures(StressResult.Progress progress) {
    long rate = Math.round((double) progress.runs() / Math.max(progress.seconds(), 0.001));
    return Text.count(progress.runs(), "run")
        + " in "
        + Text.seconds(progress.seconds())
        + ", "
        + Text.number(rate)
        + " a second, "
        + (progress.distinctExact() ? "" : "about ")
        + Text.count(progress.distinct(), "distinct input");
  }

  private static String size(StressResult.Size size) {
    return Text.count(size.tokens(), "token") + " (" + Text.count(size.bytes(), "byte") + ")";
  }
}
