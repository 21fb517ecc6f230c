package gallop.statement;

import gallop.statement.Statement.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the kinds of query that a statement shows, such as "1 k u" and "2 a b". */
final class LineKinds {
  static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");
  private static final Pattern ONE_KIND =
      Pattern.compile(
          "(?i)\\b(?:for|in) (?=[^,]*(?:type|kind|format))(?:(?:each|an?|the|every|of|in|and|or|quer(?:y|ies)"
              + "|operations?|events?|types?|kinds?|formats?|⟨\\d⟩|%s)[ -]?)+(?=[,:]|\\.?$)"
                  .formatted(String.join("|", ORDINALS)));

  private LineKinds() {}

  /** As a line of a layout; empty unless there are two. The input section goes before the story. */
  static String find(Statement statement, List<Sample> samples) {
    Set<String> starts =
        samples.stream()
            .flatMap(sample -> sample.tokensByLine().stream())
            .map(tokens -> tokens[0])
            .collect(Collectors.toSet());
    String kinds = find(statement.lines(Part.INPUT), starts);
    kinds = kinds.isEmpty() ? find(statement.lines(Part.STORY), starts) : kinds;
    boolean apart = statement.lines(Part.CONSTRAINTS).stream().anyMatch(ONE_KIND.asPredicate());
    return apart ? withOwnNames(kinds) : kinds;
  }

  /** A rule holds wherever its names stand. So the v of kinds 1 and 2 becomes v1 and v2. */
  private static String withOwnNames(String kinds) {
    List<String> words = List.of(kinds.split(" ", -1));
    List<String> renamed = new ArrayList<>();
    String key = "";
    for (String word : words) {
      key = word.matches("\\d") ? word : key;
      boolean shared = word.matches("[A-Za-z]") && Collections.frequency(words, word) > 1;
      renamed.add(shared ? word + key : word);
    }
    return String.join(" ", renamed);
  }

  /** The sentence once for each kind that it is about, with that kind's names. */
  static List<String> perKind(String sentence, Candidate candidate) {
    if (!candidate.layout().contains(" or ")) {
      return List.of(sentence);
    }
    Matcher phrase = ONE_KIND.matcher(sentence);
    String meant = phrase.find() ? phrase.group() : String.join(" ", ORDINALS);
    String rest = phrase.replaceAll("");
    return IntStream.rangeClosed(1, ORDINALS.size())
        .filter(key -> meant.contains(ORDINALS.get(key - 1)) || meant.contains("" + key))
        .filter(key -> candidate.layout().matches("(?s).*(:| or) " + key + "\\b.*") || key == 1)
        .mapToObj(
            key ->
                Formulas.replace(
                    Pattern.compile("(?<![\\w\\\\])[A-Za-z](?![A-Za-z\\d])(?=[^⟨]*⟩)"),
                    rest,
                    name -> name.group() + (candidate.has(name.group() + key) ? key : "")))
        .distinct()
        .toList();
  }

  private static String find(List<String> lines, Set<String> starts) {
    List<String> shown = new ArrayList<>();
    for (String line : lines) {
      if (FormatBlock.isPicture(line)) {
        shown.add(line);
      }
      Pattern.compile("^((?:⟨\\d[^⟩]*⟩|`[^`]+`)(?: ?⟨[^⟩]*⟩)*) ?[:：—-]|`([^`]+)`")
          .matcher(line)
          .results()
          .forEach(quote -> shown.add(quote.group(quote.group(1) == null ? 2 : 1)));
    }
    Map<String, String> kinds = new TreeMap<>();
    for (String form : shown) {
      String[] parts =
          form.replaceAll("_(\\{?[a-z]}?)\\b}?|\\\\ ", " ")
              .replaceAll("[⟨⟩`>]", " ")
              .replace("_", "")
              .strip()
              .split("\\s+", 2);
      String names = parts.length == 2 ? " " + parts[1].replaceAll("\\s+", " ") : "";
      boolean isNumber = parts[0].matches("\\d");
      // A word may be anything else that is quoted, unless a sample starts a line with it.
      if ((isNumber || starts.contains(parts[0])) && names.matches("( [A-Za-z]{1,3}\\d?)*")) {
        String key = isNumber ? parts[0] : '"' + parts[0] + '"';
        kinds.merge(key, key + names, (old, next) -> old.length() >= next.length() ? old : next);
      }
    }
    kinds.remove("0", "0"); // That is an answer or a value more often than a query.
    return kinds.size() < 2 ? "" : String.join(" or ", kinds.values());
  }
}
