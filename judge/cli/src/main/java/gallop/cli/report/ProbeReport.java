package gallop.cli.report;

import gallop.probe.Failure;
import gallop.probe.ProbeResult;
import gallop.probe.Scaling;
import gallop.problem.Settings;
import gallop.report.CaseView;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Shows a probe: a live line while it runs, then the pass, or the failure and what explains it. */
public record ProbeReport(Terminal terminal, Unsaid unsaid) {
  public ProbeReport(Terminal terminal) {
    this(terminal, new Unsaid(List.of()));
  }

  private static final int LONGEST_BAR = 30;
  private static final String IF_MEANT = "If that is meant, end the line with // wraps";

  public void underWay(String what) {
    terminal.progress(what);
  }

  /** The verdict on a failure, which need not wait for its explanation. */
  public void found(ProbeResult result) {
    Trial failed = result.failure().orElseThrow().smallest();
    showVerdict(result.suite());
    terminal.line(
        " on "
            + result.failure().orElseThrow().name()
            + ", after "
            + Text.seconds(result.seconds()));
    if (failed.verdict() != Verdict.OVERFLOW) {
      terminal.line(Terminal.Style.STRONG, "  " + failed.message());
    }
  }

  private void showVerdict(SuiteResult suite) {
    suite.notes().forEach(terminal::note);
    terminal.add(CaseView.style(suite.verdict()), suite.verdict().name());
  }

  /** A pass, or the rest of a failure. */
  public void show(ProbeResult result, Settings settings) throws IOException {
    SuiteResult suite = result.suite();
    if (result.failure().isPresent()) {
      showFailure(result, result.failure().get(), settings.timeAllowedMs());
      return;
    }
    showVerdict(suite);
    if (suite.verdict() == Verdict.OK) {
      terminal.line(
          ": no fault on "
              + Text.count(suite.names().size(), "input")
              + " in "
              + Text.seconds(result.seconds())
              + unchecked(result));
      int slowest =
          IntStream.range(0, suite.names().size())
              .boxed()
              .max(Comparator.comparing(i -> suite.results().get(i).usage().orElseThrow().cpuMs()))
              .orElseThrow();
      terminal.line(
          "Slowest: "
              + suite.names().get(slowest)
              + ", "
              + suite.results().get(slowest).usage().orElseThrow().cpuMs()
              + " ms cpu of "
              + Text.seconds(settings.timeAllowedMs() / 1000.0)
              + ".");
    } else {
      terminal.line(": " + suite.message());
    }
  }

  private static String unchecked(ProbeResult result) {
    if (result.unanswered() == result.suite().names().size()) {
      return "; their outputs were not checked.";
    }
    return result.unanswered() == 0
        ? "; all outputs are right."
        : "; the outputs on " + result.unanswered() + " of them were not checked.";
  }

  private void showFailure(ProbeResult result, Failure failure, long limitMs) throws IOException {
    CaseResult failed = failure.smallest().result();
    failure.smallest().findings().forEach(this::showWithCode);
    failure.scaling().ifPresent(scaling -> chart(scaling, limitMs));
    new CaseView(terminal).showBriefly(failed);
    long bytes = failed.evidence().input().size();
    if (bytes < failure.first().input().content().size()) {
      terminal.line(
          "Shrunk from "
              + Text.count(failure.first().input().content().size(), "byte")
              + " to "
              + Text.number(bytes)
              + ".");
    }
    if (failed.verdict() == Verdict.OVERFLOW && failed.evidence().answer().isEmpty()) {
      terminal.line(IF_MEANT);
    }
    if (result.fromSpec()) {
      unsaid.showOrigin(terminal);
    }
    String command = failed.verdict() == Verdict.OVERFLOW ? "test --debug" : "test";
    String asCase = ", which '" + command + "' now runs too.";
    failure.file().ifPresent(file -> terminal.line(unsaid.saved(file, result.fromSpec(), asCase)));
  }

  private void showWithCode(Finding finding) {
    terminal.line(Terminal.Style.STRONG, "  " + finding.place() + ": " + finding.what());
    terminal.line("    " + finding.code());
  }

  private void chart(Scaling scaling, long limitMs) {
    if (scaling.points().isEmpty()) {
      terminal.line("  No smaller input ran to its end: is a loop endless, or as long as a value?");
      return;
    }
    String full = label(scaling.fullSizes());
    long longest =
        Math.max(
            limitMs, scaling.points().stream().mapToLong(Scaling.Point::cpuMs).max().orElseThrow());
    String last = label(scaling.points().get(scaling.points().size() - 1).sizes());
    int width = Math.max(full.length(), last.length());
    terminal.line(Terminal.Style.FAINT, "  time against size");
    for (Scaling.Point point : scaling.points()) {
      bar(
          label(point.sizes()),
          width,
          (int) (LONGEST_BAR * point.cpuMs() / longest),
          Text.number(point.cpuMs()) + " ms");
    }
    bar(full, width, LONGEST_BAR, "over " + Text.number(limitMs) + " ms");
    scaling
        .growth(limitMs)
        .ifPresent(
            growth ->
                terminal.line(
                    Terminal.Style.STRONG, "  about " + growth + ", as measured up to " + last));
  }

  private static String label(Map<String, Long> sizes) {
    return sizes.entrySet().stream()
        .map(size -> size.getKey() + " = " + Text.bound(size.getValue()))
        .collect(Collectors.joining(", "));
  }

  private void bar(String label, int width, int length, String figure) {
    terminal.line(
        "    "
            + StringUtils.rightPad(label, width)
            + " "
            + StringUtils.rightPad("#".repeat(Math.max(1, length)), LONGEST_BAR)
            + " "
            + figure);
  }

  /** A constant that does not fit, which needs no input to show. */
  public void constant(Finding finding) {
    terminal.add(CaseView.style(Verdict.OVERFLOW), Verdict.OVERFLOW.name()).line(" in a constant");
    showWithCode(finding);
    terminal.line(IF_MEANT);
  }

  /** The end of a probe that had only the cases. */
  public void onlyCases(String message) {
    terminal.add(CaseView.style(Verdict.UNCHECKED), Verdict.UNCHECKED.name()).line(": " + message);
  }
}
