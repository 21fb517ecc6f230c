package gallop.cli.report;

import gallop.report.CaseView;
import gallop.report.Terminal;
import gallop.report.TestReport;
import gallop.verdict.CaseResult;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** How a 'test' of several solutions ends. There is one result for each of them. */
public record SolutionsReport(Terminal terminal, List<Path> solutions, List<SuiteResult> results) {
  private static final int LEAST_ROOM = 40;

  /** For solutions of different problems, whose own sums have scrolled away. */
  public void showLines() {
    terminal.line("");
    for (int i = 0; i < solutions.size(); i++) {
      SuiteResult result = results.get(i);
      cell(result.verdict(), 4);
      terminal.line(" " + solutions.get(i) + ": " + passed(result));
    }
  }

  private static String passed(SuiteResult result) {
    return result.names().isEmpty() ? "nothing was run" : TestReport.passed(result);
  }

  /** For solutions that had the same cases: how each first fails, and then every verdict. */
  public void showGrid() {
    showFailures();
    List<String> names = results.stream().flatMap(one -> one.names().stream()).distinct().toList();
    int margin = solutions.stream().mapToInt(path -> path.toString().length()).max().orElseThrow();
    int room = Math.max(LEAST_ROOM, Terminal.COLUMNS - margin - "  passed".length());
    List<String> headings = names;
    if (names.size() * (width(names) + 1) > room) {
      headings = IntStream.rangeClosed(1, names.size()).mapToObj(Integer::toString).toList();
      terminal.line(Terminal.Style.FAINT, "The cases are numbered in their usual order.");
    }
    int width = width(headings) + 1;
    int columns = room / width;
    for (int from = 0; from < names.size(); from += columns) {
      int to = Math.min(names.size(), from + columns);
      terminal.add(Terminal.Style.PLAIN, " ".repeat(margin + 2));
      for (String heading : headings.subList(from, to)) {
        terminal.add(Terminal.Style.FAINT, StringUtils.rightPad(heading, width));
      }
      terminal.line(Terminal.Style.FAINT, to == names.size() ? " passed" : "");
      for (int i = 0; i < solutions.size(); i++) {
        terminal.add(
            Terminal.Style.PLAIN, StringUtils.rightPad(solutions.get(i).toString(), margin + 2));
        showRow(results.get(i), names.subList(from, to), width);
        terminal.line(to == names.size() ? " " + score(results.get(i), names.size()) : "");
      }
    }
  }

  /** A case that is only OK had no answer, so it counts on neither side. */
  private static String score(SuiteResult result, int cases) {
    return result.count(Verdict.AC) + "/" + (cases - result.count(Verdict.OK));
  }

  private int width(List<String> headings) {
    List<String> words = new ArrayList<>(headings);
    for (SuiteResult result : results) {
      words.add(result.verdict().name());
      result.results().forEach(one -> words.add(one.verdict().name()));
    }
    return words.stream().mapToInt(String::length).max().orElseThrow();
  }

  /** A solution that was not run has its one verdict under every case. */
  private void showRow(SuiteResult result, List<String> names, int width) {
    for (String name : names) {
      int index = result.names().indexOf(name);
      cell(index < 0 ? result.verdict() : result.results().get(index).verdict(), width);
    }
  }

  private void cell(Verdict verdict, int width) {
    terminal.add(CaseView.style(verdict), StringUtils.rightPad(verdict.name(), width));
  }

  /** Solutions that fail in the same way share their lines. */
  private void showFailures() {
    Map<List<String>, List<String>> sharers = new LinkedHashMap<>();
    for (int i = 0; i < solutions.size(); i++) {
      sharers
          .computeIfAbsent(firstFailure(results.get(i)), any -> new ArrayList<>())
          .add(solutions.get(i).toString());
    }
    sharers.remove(List.of());
    sharers.forEach(
        (lines, who) -> {
          terminal.line(Terminal.Style.STRONG, String.join(", ", who));
          lines.forEach(line -> terminal.line("  " + line));
        });
    if (!sharers.isEmpty()) {
      terminal.line("");
    }
  }

  private static List<String> firstFailure(SuiteResult result) {
    for (int i = 0; i < result.names().size(); i++) {
      CaseResult next = result.results().get(i);
      if (next.verdict() == result.verdict() && !next.verdict().passes()) {
        List<String> lines = new ArrayList<>();
        lines.add("case " + result.names().get(i) + ": " + next.outcome().message());
        next.notes().forEach(note -> lines.add(note.toString()));
        return lines;
      }
    }
    return result.message().lines().limit(2).toList();
  }
}
