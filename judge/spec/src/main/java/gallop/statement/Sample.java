package gallop.statement;

import java.util.List;

/** One sample of a statement. */
public record Sample(String input, String output) {
  List<String[]> tokensByLine() {
    return input
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> line.strip().split("\\s+", -1))
        .toList();
  }
}
