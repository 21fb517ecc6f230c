package gallop.statement;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the kinds of query that a statement shows, such as "1 k u" and "2 a b". */
final class LineKinds {
  static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth");
  private static final Pattern ONE_KIND =
      Pattern.compile(
          "(?im)\\b(?:for|in) (?=[^,\\n]*(?:type|kind|format))(?:(?:each|an?|the|every|of|in|and|or|quer(?:y|ies)"
              + "|operations?|events?|types?|kinds?|formats?|⟨\\d⟩|%s)[ -]?)+(?=[,:]|\\.?$)"
                  .formatted(String.join("|", ORDINALS)));
  private static final Pattern KEY = Pattern.compile("(?::| or) (\\d)\\b");
  private static final Pattern NAME =
      Pattern.compile("(?<![\\w\\\\])[A-Za-z](?![A-Za-z\\d])(?=[^⟨]*⟩)");
  // A kind is shown in quotes, or at the start of a line that then explains it.
  private static final Pattern SHOWN =
      Pattern.compile("^((?:⟨\\d[^⟩]*⟩|`[^`]+`)(?: ?⟨[^⟩]*⟩)*) ?[:：—-]|`([^`]+)`");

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
    boolean apart = ONE_KIND.matcher(statement.joined(Part.INPUT, Part.CONSTRAINTS)).find();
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
    List<String> keys = KEY.matcher(candidate.layout()).results().map(key -> key.group(1)).toList();
    Matcher phrase = ONE_KIND.matcher(sentence);
    String meant = phrase.find() ? phrase.group() : "";
    String rest = phrase.replaceAll("");
    Set<String> sentences = new LinkedHashSet<>();
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      if (meant.isEmpty()
          || meant.contains(key)
          || (i < ORDINALS.size() && meant.contains(ORDINALS.get(i)))) {
        sentences.add(
            Formulas.replace(
                NAME, rest, name -> name.group() + (candidate.has(name.group() + key) ? key : "")));
      }
    }
    return keys.size() < 2 || sentences.isEmpty() ? List.of(sentence) : List.copyOf(sentences);
  }

  private static String find(List<String> lines, Set<String> starts) {
    List<String> shown = new ArrayList<>();
    for (String line : lines) {
      if (FormatBlock.isPicture(line)) {
        shown.add(line);
      }
      SHOWN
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
