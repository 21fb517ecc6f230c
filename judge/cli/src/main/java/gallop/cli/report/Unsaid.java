package gallop.cli.report;

import gallop.report.Terminal;
import gallop.spec.Spec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Says of a finding that the spec has made it, and which rules it may therefore break. */
public record Unsaid(List<String> rules) {
  public static Unsaid of(Optional<Spec> spec) {
    return new Unsaid(spec.map(Spec::unsaid).orElse(List.of()));
  }

  void showOrigin(Terminal terminal) {
    if (rules.isEmpty()) {
      terminal.line(
          "Made from input.spec; if the statement rules this input out, add the rule there.");
      return;
    }
    terminal.line(
        "Made from input.spec, which does not say all rules. Check that the input keeps:");
    rules.forEach(rule -> terminal.line(Terminal.Style.WARNING, "  " + rule));
  }

  /** The words for an input that is a case now, unless the spec has made it and is not whole. */
  String saved(Path file, boolean fromSpec, String asCase) {
    return "Saved as "
        + file
        + (fromSpec && !rules.isEmpty()
            ? "; if it is valid, move it into tests/ with its answer."
            : asCase);
  }
}
