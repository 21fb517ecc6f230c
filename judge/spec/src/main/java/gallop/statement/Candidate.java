package gallop.statement;

import gallop.problem.SetupException;
import gallop.spec.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A layout that the samples start with.
 *
 * @param lengths the rules on the strings' lengths that come with it
 * @param tokens what the samples have for each name
 * @param depths for each name, the number of arrays and repeats around it
 */
record Candidate(
    String layout,
    List<String> lengths,
    Map<String, List<String>> tokens,
    Map<String, Integer> depths,
    boolean isWhole) {

  static Optional<Candidate> of(String layout, List<String> lengths, List<List<String[]>> inputs) {
    try {
      return new Sketch(layout).read(inputs).map(columns -> of(layout, lengths, columns));
    } catch (SetupException e) {
      return Optional.empty();
    }
  }

  private static Candidate of(String written, List<String> known, Sketch.Columns columns) {
    String layout = written;
    List<String> lengths = new ArrayList<>(known);
    for (String name : columns.strings()) {
      Matcher array = Pattern.compile("\\b" + name + "\\[(0\\.\\.)?([^\\]]*)]").matcher(layout);
      if (array.find()) {
        String length = array.group(2) + (array.group(1) == null ? "" : "+1");
        lengths.add("|" + name + "| = " + length.replace("-1+1", ""));
        layout = array.replaceFirst(name);
      }
    }
    return new Candidate(
        layout, lengths, columns.tokens(), new Sketch(layout).depths(), columns.isWhole());
  }

  List<String> names() {
    return List.copyOf(depths.keySet());
  }

  boolean hasLength(String string) {
    return lengths.stream().anyMatch(rule -> rule.startsWith("|" + string + "|"));
  }

  boolean isLength(String name) {
    return lengths.stream().anyMatch(rule -> rule.endsWith("| = " + name));
  }

  boolean has(String name) {
    return depths.containsKey(name);
  }

  List<String> tokens(String name) {
    return tokens.getOrDefault(name, List.of());
  }

  boolean looksLikeText(String name) {
    return tokens(name).stream().anyMatch(token -> !token.matches("-?\\d+(\\.\\d+)?"));
  }

  /** How many arrays and repeats lie around a name within one test. */
  int rank(String name) {
    return depths.get(name) - (layout.matches("(?s)([tT])\n\\1 times:.*") ? 1 : 0);
  }
}
