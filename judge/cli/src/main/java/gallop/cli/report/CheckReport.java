package gallop.cli.report;

import gallop.compile.Source;
import gallop.probe.ProbeResult;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.search.Coverage;
import gallop.stress.StressResult;
import gallop.submit.Submission;
import gallop.submit.SubmissionCheck;
import gallop.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Tells what 'check' has found, and what it has done with the submission. */
public final class CheckReport {
  private final Terminal terminal;
  private final List<String> passed = new ArrayList<>();
  private final List<String> unchecked = new ArrayList<>();

  public CheckReport(Terminal terminal) {
    this.terminal = terminal;
  }

  public void flaw(SubmissionCheck.Flaw flaw) {
    terminal
        .add(Terminal.Style.PLAIN, flaw.file() + ":" + flaw.line() + ": ")
        .add(
            flaw.fatal() ? Terminal.Style.BAD : Terminal.Style.WARNING,
            flaw.fatal() ? "error" : "warning")
        .line(": " + flaw.causeAndRemedy());
  }

  public void mendable(List<SubmissionCheck.Flaw> flaws) {
    List<String> mended =
        flaws.stream().flatMap(flaw -> flaw.mended().stream()).distinct().toList();
    if (!mended.isEmpty()) {
      terminal.line(
          "'check --copy' or 'check --output FILE' would fix " + String.join(", ", mended) + ".");
    }
  }

  public void made(Submission submission) {
    Source source = submission.source();
    terminal.line(
        Terminal.Style.FAINT,
        "Made the submission from "
            + submission.origins()
            + ": "
            + Text.count(source.decoded().lines().count(), "line")
            + ", "
            + Text.count(source.bytes().length, "byte")
            + ".");
    submission.notes().forEach(terminal::note);
  }

  public void handedOver(String where, int exitCode, boolean failed) {
    String doubt = failed ? ", though it failed" : ", though it is unchecked";
    terminal.line("It is " + where + (exitCode == 0 ? "" : doubt) + ".");
  }

  public void withheld(boolean compiles) {
    terminal.line(
        "Nothing was handed over; "
            + (compiles
                ? "--force does that all the same."
                : "even --force needs a file that compiles."));
  }

  public void cases(long count) {
    passed.add(Text.count(count, "case"));
  }

  public void unchecked(String whatAndWhy) {
    unchecked.add(whatAndWhy);
  }

  public void probed(ProbeResult probe) {
    passed.add(Text.count(probe.suite().names().size(), "probed input") + upTo(probe.tried()));
    if (probe.unanswered() > 0) {
      unchecked("the outputs on " + Text.count(probe.unanswered(), "probed input"));
    }
  }

  public void stressed(StressResult stress) {
    if (stress.verdict() == Verdict.AC) {
      String sizes =
          stress.origin() == StressResult.Origin.SPEC
              ? upTo(stress.reached())
              : " (up to " + Text.count(stress.progress().largestBytes(), "byte") + ")";
      passed.add(Text.count(stress.progress().runs(), "random input") + sizes);
    }
  }

  /** The sizes, or where an input has none, its values. */
  private static String upTo(List<Coverage.Reached> reached) {
    boolean hasSizes = reached.stream().anyMatch(Coverage.Reached::isSize);
    StringJoiner sizes = new StringJoiner(", ", " (up to ", ")").setEmptyValue("");
    reached.stream()
        .filter(one -> one.isSize() || !hasSizes)
        .forEach(one -> sizes.add(one.name() + " = " + Text.bound(one.peak())));
    return sizes.toString();
  }

  /** The last line. With a pass it says what was checked, and what was not. */
  public void fitToSubmit(String file, int exitCode) {
    String checked = String.join(" and ", passed);
    String rest = unchecked.isEmpty() ? "" : "; not checked: " + String.join("; ", unchecked);
    switch (exitCode) {
      case 0 ->
          terminal.line(
              Terminal.Style.GOOD, file + " is fit to submit. It passed " + checked + rest + ".");
      case 1 -> terminal.line(Terminal.Style.BAD, file + " is not fit to submit.");
      default -> terminal.line(Terminal.Style.WARNING, file + " could not be checked in full.");
    }
  }
}
