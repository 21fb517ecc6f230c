package gallop.statement;

import gallop.statement.Mentions.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds layouts from the order in which the input section names things. The search adds one line at
 * a time, the likeliest first, and goes on only while the samples fit.
 */
final class ProseLayout {
  /** One more line, which takes so many values, and may give a string its length. */
  private record Step(String line, int values, List<String> lengths) {}

  private static final int MOST_TRIES = 400;
  private static final int MOST_FOUND = 4;
  private static final int MOST_LINES = 12;
  private static final int LONGEST_LINE = 8;

  private final Mentions mentions;
  private final String kinds;
  private final List<List<String[]>> inputs;
  private final List<Candidate> found = new ArrayList<>();
  private int tries;

  ProseLayout(Mentions mentions, String kinds, List<List<String[]>> inputs) {
    this.mentions = mentions;
    this.kinds = kinds;
    this.inputs = inputs;
  }

  List<Candidate> search() {
    search("", List.of(), 0);
    return found;
  }

  private void search(String layout, List<String> lengths, int next) {
    if (mentions.hasTests && layout.matches("\\w+\n")) {
      search(layout + layout.strip() + " times:\n", lengths, next);
    }
    boolean inTests = layout.contains(":\n");
    for (Step step : steps(layout, next)) {
      if (tries++ > MOST_TRIES || found.size() >= MOST_FOUND) {
        return;
      }
      String longer = layout + (inTests ? "  " : "") + step.line() + "\n";
      List<String> all = Stream.concat(lengths.stream(), step.lengths().stream()).toList();
      // Until it is whole, a layout of several tests can fit only the first test.
      String first = longer.replaceFirst("\\w+ times:\n", "1 times:\n");
      if (Candidate.of(first, all, inputs).filter(this::hasNumbersWhereSaid).isEmpty()) {
        continue;
      }
      Optional<Candidate> whole =
          Candidate.of(longer.replaceFirst(":\n  (.*\n)$", ": $1"), all, inputs)
              .filter(Candidate::isWhole);
      whole.ifPresent(found::add);
      if (whole.isEmpty() && longer.lines().count() < MOST_LINES) {
        search(longer, all, next + step.values());
      }
    }
  }

  private boolean hasNumbersWhereSaid(Candidate candidate) {
    return candidate.names().stream()
        .noneMatch(name -> candidate.looksLikeText(name) && mentions.isNumber(name));
  }

  private List<Step> steps(String layout, int next) {
    Value value = mentions.values.get(next);
    // Where nothing was mentioned that might count, one of the first values must do so.
    List<String> firsts =
        mentions.values.stream().limit(Math.min(next, 2)).map(Value::name).toList();
    boolean uncounted = value.lines().isEmpty() && value.sizes().isEmpty();
    Set<String> repeats = new LinkedHashSet<>();
    boolean mayBeOneLine =
        value.lines().stream()
            .allMatch(count -> count.matches("\\d") || layout.contains(count + " times:\n"));
    Stream.of(
            value.lines(),
            value.sizes(),
            mayBeOneLine ? List.of("") : List.<String>of(),
            uncounted ? firsts : List.<String>of())
        .flatMap(List::stream)
        .forEach(count -> repeats.add(count.isEmpty() ? "" : count + " times: "));
    Set<String> sizes = new LinkedHashSet<>(value.sizes());
    mentions.values.stream().skip(next + 1L).limit(1).forEach(later -> sizes.addAll(later.sizes()));
    firsts.stream().skip(1).forEach(sizes::add);
    firsts.stream().limit(1).forEach(sizes::add);

    String unnamed = mentions.isKnown("s") || layout.matches("(?s).*\\bs\\b.*") ? "str" : "s";
    List<Step> steps = new ArrayList<>();
    for (String repeat : repeats) {
      if (!kinds.isEmpty() && !repeat.isEmpty()) {
        steps.add(new Step(repeat + kinds, 0, List.of()));
      }
      if (value.isLength()) {
        steps.add(new Step(repeat + unnamed, 1, List.of("|" + unnamed + "| = " + value.name())));
      }
      addNamed(steps, repeat, next, sizes);
    }
    // Last come the lines that have no new name: like the line before, or else with one of ours.
    String again = layout.replaceFirst("(?s).*?(?:times: ([^\n]*))?\n?$", "$1");
    for (String repeat : repeats) {
      if (!again.isEmpty() && !repeat.isEmpty() && !uncounted) {
        steps.add(new Step(repeat + again, 0, List.of()));
      }
      sizes.forEach(size -> steps.add(new Step(repeat + unnamed + "[" + size + "]", 0, List.of())));
      steps.add(new Step(repeat + unnamed, 0, List.of()));
    }
    return steps;
  }

  /** The lines of the next one, two or more names. The first or the second may be an array. */
  private void addNamed(List<Step> steps, String repeat, int next, Set<String> sizes) {
    List<Value> values = mentions.values.subList(next, mentions.values.size() - 1);
    String line = repeat;
    for (int i = 0; i < Math.min(values.size(), LONGEST_LINE); i++) {
      Value last = values.get(i);
      line += (i == 0 ? "" : " ") + last.name();
      if (!last.indices().isEmpty()) {
        line += "[" + last.indices() + "]";
      } else if (i < 2 && mentions.hasSubscript(last.name())) {
        for (String size : i == 0 ? sizes : Set.of(values.get(0).name())) {
          steps.add(new Step(line + "[" + size + "]", i + 1, List.of()));
        }
      }
      steps.add(new Step(line, i + 1, List.of()));
    }
  }
}
