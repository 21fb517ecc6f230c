package gallop.cli.report;

import gallop.intake.StatementImporter;
import gallop.problem.Problem;
import gallop.report.Terminal;
import gallop.report.Text;
import gallop.statement.Draft;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Shows what has become of a statement, and above all its spec, for the user to read over. */
public record StatementReport(Terminal terminal) {
  public void show(StatementImporter.Result result) {
    result.settings().forEach((key, value) -> terminal.line("Set " + key + " = " + value));
    result.notes().forEach(terminal::note);
    Path tests = Problem.tests(result.folder()).normalize();
    if (result.added() > 0) {
      terminal.line(
          "Imported "
              + Text.count(result.added(), "sample")
              + " into "
              + tests
              + (result.known() > 0 ? "; it had the other " + result.known() + " already" : ""));
    }
    result.draft().ifPresent(draft -> show(draft, tests.resolve("input.spec"), result.keptSpec()));
  }

  /** For a task of a contest, as all their specs would push each other off the screen. */
  public void showBriefly(StatementImporter.Result result) {
    List<String> facts = new ArrayList<>();
    result.draft().ifPresent(draft -> facts.add(state(draft, result.keptSpec())));
    result.settings().forEach((key, value) -> facts.add("set " + key + " = " + value));
    terminal.line(
        result.folder() + ": " + (facts.isEmpty() ? "no spec" : String.join("; ", facts)));
    result.notes().forEach(note -> terminal.line(Terminal.Style.WARNING, "  " + note));
  }

  private static String state(Draft draft, boolean kept) {
    if (kept) {
      return "your spec is kept";
    } else if (!draft.isFinished()) {
      return "no spec yet, so finish the comments in tests/input.spec";
    }
    return "wrote tests/input.spec" + (draft.unsaid() > 0 ? ", but see its lines with #?" : "");
  }

  private void show(Draft draft, Path file, boolean kept) {
    terminal.line("");
    for (String line : draft.text().lines().toList()) {
      Terminal.Style style = line.startsWith("#?") ? Terminal.Style.WARNING : Terminal.Style.STRONG;
      terminal.line(style, ("  " + line).stripTrailing());
    }
    terminal.line("");
    if (kept) {
      terminal.line("That is the statement's spec. It was not written, as " + file + " is kept.");
    } else if (!draft.isFinished()) {
      terminal.line(Terminal.Style.WARNING, "No spec yet: finish the comments in " + file + ".");
    } else {
      terminal.line(Terminal.Style.GOOD, "That is now " + file + ", and every sample fits it.");
    }
    if (draft.isFinished() && draft.unsaid() > 0 && !kept) {
      terminal.line(
          "A line with #? was not understood. Say it as a rule, or write a Generator.java.");
    }
  }
}
