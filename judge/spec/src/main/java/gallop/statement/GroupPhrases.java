package gallop.statement;

import java.util.ArrayList;
import java.util.List;

/** The phrases on an array or a list of lines: distinct, sorted, a permutation, a kind of query. */
final class GroupPhrases {
  // Its group is the first of the values, where the sentence lists them.
  private static final String PERMUTATION =
      "permutations?(?: of)?(?: the)?(?: integers| numbers)?"
          + "(?: (?:from |between )?⟨\\(?([01])[^⟩]*⟩(?: (?:to|through|and) ⟨[^⟩]*⟩)?| (?:size|length) ⟨[^⟩]*⟩)?"
          + "|排列|順列";
  private static final String DISTINCT = "(?:pairwise |mutually )?(?:distinct|different|unique)\\b";
  // Anywhere else the word may be about the task, as in "count the distinct values".
  private static final String ARE_DISTINCT =
      "(?<=are |is |all )" + DISTINCT + "(?! from)|[互各两]+不相?同|相異なる";
  private static final String DISTINCT_LIST =
      DISTINCT + "(?=(?: \\w+){1,2}:? (" + Sentence.LIST + "))";
  private static final String SOME_QUERY =
      "there (?:is|exists) at least one \\w+ (?:of|in) (?:the (\\w+) (?:type|kind|format)|type [⟨`](\\d)[⟩`])";

  private final Sentence sentence;
  private final Subjects subjects;

  private GroupPhrases(Sentence sentence) {
    this.sentence = sentence;
    subjects = sentence.subjects;
  }

  static void read(Sentence sentence) {
    sentence.take(
        SOME_QUERY,
        kind -> {
          int ordinal = LineKinds.ORDINALS.indexOf(String.valueOf(kind.group(1))) + 1;
          sentence.add("count(\"" + (kind.group(2) == null ? ordinal : kind.group(2)) + "\") >= 1");
        });
    if (!sentence.says("character|letter|digit|number of")) {
      new GroupPhrases(sentence).readFacts();
    }
  }

  private void readFacts() {
    // The most deeply repeated names are meant, and not the n of "n distinct integers a_i".
    int rank = sentence.formulas().stream().mapToInt(this::rank).max().orElse(-1);
    List<String> formulas = sentence.formulas().stream().filter(one -> rank(one) == rank).toList();
    if (formulas.isEmpty() && subjects.repeated().size() == 1 && sentence.says("^(all|each) ")) {
      formulas = subjects.repeated();
    }
    List<String> names = subjects.namesIn(formulas);
    List<String> facts = new ArrayList<>();
    if (names.stream().anyMatch(subjects.repeated()::contains)) {
      sentence.take(
          PERMUTATION,
          found -> {
            if ("0".equals(found.group(1))) {
              facts.add("0 <= @");
            }
            facts.add("@ is permutation");
          });
      sentence.take("non-?decreasing(?: order)?", found -> facts.add("@ is sorted"));
      sentence.take("non-?increasing(?: order)?", found -> facts.add("@ is sorted down"));
      sentence.take("strictly increasing(?: order)?", found -> facts.add("@[i] < @[i+1]"));
    }
    facts.forEach(fact -> names.forEach(name -> sentence.add(fact.replace("@", name))));
    boolean distinct = !names.isEmpty() && sentence.take(ARE_DISTINCT);
    if (distinct) {
      addDistinct(formulas);
    }
    sentence.take(DISTINCT_LIST, list -> addDistinct(Formulas.in(list.group(1))));
    // The other phrases need the subjects too.
    if ((distinct || !facts.isEmpty()) && !sentence.says("between|string|consist|positive|prime")) {
      sentence.take("(?:⟨\\w+⟩ )?\\b(?:pairs?|points|coordinates|tuples)\\b");
      sentence.takeFormulas(formulas);
    }
  }

  private int rank(String formula) {
    return subjects.namesIn(List.of(formula)).stream()
        .mapToInt(subjects.candidate::rank)
        .max()
        .orElse(-1);
  }

  private void addDistinct(List<String> formulas) {
    List<String> names = subjects.namesIn(formulas);
    boolean tuples =
        formulas.stream()
            .allMatch(one -> one.startsWith("(") && subjects.namesIn(List.of(one)).equals(names));
    int rank = rank(formulas.get(0));
    if (rank > 0 && (names.size() == 1 || tuples)) {
      sentence.add(String.join(" ", names) + " is distinct");
    } else if (names.size() > 1 && formulas.stream().allMatch(one -> one.matches("[\\w, ]+"))) {
      for (int i = 0; i < names.size(); i++) {
        for (String other : names.subList(i + 1, names.size())) {
          sentence.add(names.get(i) + " != " + other);
        }
      }
    } else {
      sentence.fallShort();
    }
    if (rank > 1) {
      sentence.fallShort(); // The fact holds for each row, and not for the whole table.
    }
  }
}
