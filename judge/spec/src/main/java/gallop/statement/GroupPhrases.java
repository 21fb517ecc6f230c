package gallop.statement;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The phrases on an array or a list of lines: distinct, sorted, a permutation, a graph. */
final class GroupPhrases {
  private GroupPhrases() {}

  /** The story tells whether a graph is directed, and the constraints which names are vertices. */
  static void read(Sentence sentence, String whole) {
    sentence.take(
        "there (?:is|exists) at least one \\w+ (?:of|in) (?:the (\\w+) (?:type|kind|format)|type [⟨`](\\d)[⟩`])",
        kind -> {
          String number =
              kind.group(2) != null
                  ? kind.group(2)
                  : "" + (LineKinds.ORDINALS.indexOf(kind.group(1)) + 1);
          sentence.add("count(\"" + number + "\") >= 1");
        });
    readGraph(sentence, whole);
    List<String> subjects = subjects(sentence);
    List<String> names =
        subjects.stream().flatMap(one -> sentence.namesIn(one).stream()).distinct().toList();
    if (names.isEmpty() || sentence.says("character|letter|digit|number of")) {
      return;
    }
    List<String> facts = new ArrayList<>();
    sentence.take(
        "permutations?(?: of)?(?: the)?(?: integers| numbers)?(?: (?:from |between )?⟨\\(?([01])[^⟩]*⟩(?: (?:to|through|and) ⟨[^⟩]*⟩)?| (?:size|length) ⟨[^⟩]*⟩)?|排列|順列",
        found ->
            facts.addAll(
                "0".equals(found.group(1))
                    ? List.of("0 <= %s", "%s is permutation")
                    : List.of("%s is permutation")));
    sentence.take("non-?decreasing(?: order)?", found -> facts.add("%s is sorted"));
    sentence.take("non-?increasing(?: order)?", found -> facts.add("%s is sorted down"));
    sentence.take("strictly increasing(?: order)?", found -> facts.add("%s[i] < %s[i+1]"));
    facts.forEach(fact -> names.forEach(name -> sentence.add(fact.replace("%s", name))));
    boolean distinct =
        sentence.take(
            "(?:pairwise |mutually )?(?:distinct|different|unique)\\b(?! from)|[互各两]+不相?同|相異なる");
    if (distinct) {
      readDistinct(sentence, subjects, names);
    }
    if (distinct || !facts.isEmpty()) {
      sentence.take("(?:⟨\\w+⟩ )?\\b(?:pairs?|points|coordinates|tuples)\\b");
      if (!sentence.says("between|string|consist|positive|prime")) {
        subjects.forEach(sentence::takeSubject);
      }
    }
  }

  /** The formulas on the most deeply repeated names: not the n of "n distinct integers a_i". */
  private static List<String> subjects(Sentence sentence) {
    int deepest =
        sentence.formulas().stream().mapToInt(one -> rank(sentence, one)).max().orElse(-1);
    return sentence.formulas().stream()
        .filter(one -> deepest >= 0 && rank(sentence, one) == deepest)
        .toList();
  }

  private static int rank(Sentence sentence, String formula) {
    return sentence.namesIn(formula).stream()
        .map(sentence.candidate::rank)
        .max(Comparator.naturalOrder())
        .orElse(-1);
  }

  private static void readDistinct(Sentence sentence, List<String> subjects, List<String> names) {
    boolean tuples = subjects.stream().allMatch(one -> one.startsWith("("));
    boolean listed = subjects.stream().anyMatch(one -> one.contains(".."));
    int rank = sentence.candidate.rank(names.get(0));
    if (rank > 0
        && (names.size() == 1
            || (tuples
                && subjects.stream().allMatch(one -> sentence.namesIn(one).equals(names))))) {
      sentence.add(String.join(" ", names) + " is distinct");
    } else if (names.size() > 1 && !listed && !tuples) {
      for (int i = 0; i < names.size(); i++) {
        String name = names.get(i);
        names.subList(i + 1, names.size()).forEach(other -> sentence.add(name + " != " + other));
      }
    } else {
      sentence.fallShort();
    }
    if (rank > 1) {
      sentence.fallShort(); // The fact holds for each row, and not for the whole table.
    }
  }

  private static void readGraph(Sentence sentence, String whole) {
    String edge = edge(sentence.candidate, whole);
    if (edge.isEmpty()) {
      return;
    }
    boolean directed = whole.matches("(?s).*(\\bdirected|one-way|有向).*");
    List<String> facts = new ArrayList<>();
    sentence.take("(?<!spanning |sub)\\btree\\b|一棵树|木", word -> facts.add("tree"));
    boolean denies = sentence.says("\\b(no|not|neither|without)\\b|没有|无[重自]");
    boolean noLoops =
        (denies && sentence.take("self[- ]?loops?|\\bloops|自环"))
            | sentence.take(
                "(?:every|each|an?) \\w+ (?:always )?(?:is between|connects) two (?:different|distinct) \\w+");
    boolean noTwins =
        (denies && sentence.take("multi(?:ple|-)? ?edges|(?:parallel|duplicate|double) edges|重边"))
            | sentence.take("at most one \\w+ between (?:any )?two \\w+");
    if (noLoops || noTwins) {
      sentence.take("\\b(?:no|not|neither|n?or|without|i\\.e|that is)\\b|没有|[无与或]");
    }
    if (sentence.take("\\bsimple\\b(?! (?:path|cycle))") || (noLoops && noTwins)) {
      facts.add(directed ? "simple, directed" : "simple");
    } else if (noLoops) {
      sentence.add(edge.replace(" ", " != "));
    } else if (noTwins) {
      sentence.fallShort();
    }
    if (!directed) {
      sentence.take(
          "(?<=is |and |a |simple |undirected |, )connected(?! (?:by|to|with|comp))|连通(?!块|分量)|連結"
              + "|(?:(?:possible to|can) (?:travel|go|get)|there is a (?:route|path)) between (?:any|every) (?:two|pair of) \\w+(?: (?:using|via|by) [a-z ]*)?",
          word -> facts.add("connected"));
    }
    facts.stream().distinct().forEach(fact -> sentence.add(edge + " is " + fact));
    if (!facts.isEmpty() || !sentence.rules.isEmpty()) {
      sentence.take(
          "\\b(?:graph(?: ⟨G⟩)?|undirected|valid|represents?|forms?|edges|there|does|contains?)\\b|图|グラフ");
    }
  }

  /** The first two names of a repeated line that some size bounds, or else an array of parents. */
  private static String edge(Candidate candidate, String whole) {
    Matcher line = Pattern.compile("times: (\\w+) (\\w+)(?![\\w\\[])").matcher(candidate.layout());
    while (line.find()) {
      if (whole.matches(
          "(?s).*⟨[^⟩]*\\b" + line.group(2) + "(?![A-Za-z])[^⟩]* <=? [A-Za-z][^⟩]*⟩.*")) {
        return line.group(1) + " " + line.group(2);
      }
    }
    Matcher parents = Pattern.compile("(\\w+)\\[2\\.\\.").matcher(candidate.layout());
    return parents.find() ? parents.group(1) : "";
  }
}
