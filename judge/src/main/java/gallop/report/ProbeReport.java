package gallop.report;

import gallop.probe.Failure;
import gallop.probe.ProbeResult;
import gallop.probe.Scaling;
import gallop.problem.Settings;
import gallop.verdict.CaseResult;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Shows a probe: a live line while it runs, then the pass, or the failure and what explains it. */
public record ProbeReport(Terminal terminal) {
  private static final int LONGEST_BAR = 30;

  public void underWay(String what) {
    terminal.progress(what);
  }

  public void show(ProbeResult result, Settings settings) throws IOException {
    SuiteResult suite = result.suite();
    suite.notes().forEach(terminal::note);
    terminal.add(CaseView.style(suite.verdict()), suite.verdict().name());
    if (result.failure().isPresent()) {
      showFailure(result, result.failure().get(), settings.timeAllowedMs());
    } else if (suite.verdict() == Verdict.OK) {
      terminal.line(
          ": no fault on "
              + Text.count(suite.names().size(), "input")
              + " in "
              + Text.seconds(result.seconds())
              + (result.checksOutput() ? "." : "; their answers were not checked."));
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

  private void showFailure(ProbeResult result, Failure failure, long limitMs) throws IOException {
    CaseResult failed = failure.result();
    terminal.line(" on " + failure.name() + ", after " + Text.seconds(result.seconds()));
    showWithCode(failed.judgement().message());
    failure.findings().forEach(finding -> showWithCode(finding.toString()));
    failure.scaling().ifPresent(scaling -> chart(scaling, limitMs));
    new CaseView(terminal).showBriefly(failed);
    long bytes = failed.evidence().input().size();
    if (bytes < failure.first().content().size()) {
      terminal.line(
          "Shrunk from "
              + Text.count(failure.first().content().size(), "byte")
              + " to "
              + Text.number(bytes)
              + ".");
    }
    if (failed.verdict() == Verdict.OVERFLOW) {
      terminal.line("If that is meant, end the line with // wraps");
    }
    if (result.fromSpec()) {
      terminal.line(StressReport.MADE_FROM_SPEC);
    }
    result
        .file()
        .ifPresent(
            file ->
                terminal.line(
                    "Saved as "
                        + file
                        + ", which 'test"
                        + (failed.verdict() == Verdict.OVERFLOW ? " --debug" : "")
                        + "' now runs too."));
  }

  private void showWithCode(String message) {
    String[] parts = StringUtils.splitByWholeSeparator(message, Finding.BEFORE_CODE, 2);
    for (int i = 0; i < parts.length; i++) {
      terminal.line(
          i == 0 ? Terminal.Style.STRONG : Terminal.Style.PLAIN, "  ".repeat(i + 1) + parts[i]);
    }
  }

  private void chart(Scaling scaling, long limitMs) {
    if (scaling.points().isEmpty()) {
      terminal.line("  No smaller input ran to its end: is a loop endless, or as long as a value?");
      return;
    }
    String full = scaling.sizeName() + " = " + Text.bound(scaling.fullSize());
    long longest =
        Math.max(
            limitMs, scaling.points().stream().mapToLong(Scaling.Point::cpuMs).max().orElseThrow());
    int width =
        Math.max(
            full.length(),
            (scaling.sizeName()
                    + " = "
                    + Text.number(scaling.points().get(scaling.points().size() - 1).size()))
                .length());
    terminal.line(Terminal.Style.FAINT, "  time against size");
    for (Scaling.Point point : scaling.points()) {
      bar(
          scaling.sizeName() + " = " + Text.number(point.size()),
          width,
          (int) (LONGEST_BAR * point.cpuMs() / longest),
          Text.number(point.cpuMs()) + " ms");
    }
    bar(full, width, LONGEST_BAR, "over " + Text.number(limitMs) + " ms");
    // A forecast under the limit shows that the growth does not go on as it began.
    scaling
        .power()
        .filter(power -> scaling.forecastMs(power) > (double) limitMs)
        .ifPresent(
            power ->
                terminal.line(
                    Terminal.Style.STRONG,
                    "  about %s%s: some %s at %s"
                        .formatted(
                            scaling.sizeName(),
                            power == 1 ? "" : "^" + power,
                            roughly(scaling.forecastMs(power) / 1000),
                            full)));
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

  private static String roughly(double seconds) {
    double[] lengths = {365 * 86_400, 86_400, 3600, 60};
    String[] units = {" years", " days", " hours", " minutes", " s"};
    int unit = 0;
    while (unit < lengths.length && seconds < 2 * lengths[unit]) {
      unit++;
    }
    double count = unit < lengths.length ? seconds / lengths[unit] : seconds;
    return new BigDecimal(count).round(new MathContext(count < 2 ? 2 : 1)).toPlainString()
        + units[unit];
  }

  /** The end of a probe that had only the cases. */
  public void onlyCases(String message) {
    terminal.add(CaseView.style(Verdict.UNCHECKED), Verdict.UNCHECKED.name()).line(": " + message);
  }
}
