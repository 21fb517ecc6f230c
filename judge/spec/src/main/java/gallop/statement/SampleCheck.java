package gallop.statement;

import gallop.problem.Content;
import gallop.problem.SetupException;
import gallop.spec.Spec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/** Holds a draft's rules to the samples. One that a sample breaks has been misread. */
record SampleCheck(Subjects subjects, List<Sample> samples) {
  private static final String KIND = ".* is (string of|like|one of|real).*";
  // A rule may need those of the sorts before its own: kinds, lengths, comparisons, facts.
  private static final List<String> SORTS =
      List.of(KIND, "\\|\\w+\\| = \\w+", "(?!.* (is|has) ).*", ".*");
  private static final String ANY_TEXT =
      " is string of \"a-zA-Z0-9!#$%&'()*+,./:;<=>?@^_`{|}~][-\"";

  /** The rule that says what kind of value a name has; or nothing, for an integer. */
  static String kindOf(String name, Collection<String> rules) {
    return rules.stream()
        .filter(rule -> rule.startsWith(name + " is ") && rule.matches(KIND))
        .findFirst()
        .orElse("");
  }

  /** The rules that no spec takes, or that a sample breaks. */
  List<String> failing(Collection<String> rules) {
    List<String> failing = new ArrayList<>();
    if (fault(String.join("\n", rules)).isEmpty()) {
      return failing;
    }
    List<String> kept = new ArrayList<>();
    for (String rule : rules.stream().sorted(Comparator.comparing(SampleCheck::sort)).toList()) {
      kept.add(rule);
      if (fault(String.join("\n", kept) + standIns(kept)).isPresent()) {
        failing.add(kept.remove(kept.size() - 1));
      }
    }
    return failing;
  }

  private static int sort(String rule) {
    return IntStream.range(0, SORTS.size())
        .filter(i -> rule.matches(SORTS.get(i)))
        .findFirst()
        .orElse(0);
  }

  /** A spec needs bounds for every name. These allow anything, until the real ones have come. */
  private String standIns(List<String> rules) {
    StringBuilder lines = new StringBuilder();
    for (String name : subjects.candidate.names()) {
      String kind = kindOf(name, rules);
      boolean fitsLong =
          subjects.candidate.tokens(name).stream().allMatch(token -> token.matches("-?\\d{1,19}"));
      if (kind.isEmpty() && (subjects.strings.contains(name) || !fitsLong)) {
        kind = ANY_TEXT;
        lines.append("\n").append(name).append(kind);
      }
      String bounds =
          kind.isEmpty()
              ? "\n-2^63 <= @ < 2^63"
              : kind.contains(" is real") ? "\n-10^9 <= @ <= 10^9" : "\n|@| <= 10^7";
      lines.append(kind.contains(" is one of") ? "" : bounds.replace("@", name));
    }
    return lines.toString();
  }

  /** Why the layout with these lines is no spec, or why a sample breaks it. */
  Optional<String> fault(String lines) {
    try {
      Spec spec = new Spec("draft", subjects.candidate.layout() + lines, List.of());
      for (Sample sample : samples) {
        Optional<Spec.Violation> wrong =
            Uncheck.apply(spec::read, Content.of(sample.input())).violation();
        if (wrong.isPresent()
            || Uncheck.apply(spec::breachIn, Content.of(sample.output()), false).isPresent()) {
          return Optional.of(
              "in a sample, "
                  + wrong.map(Spec.Violation::message).orElse("an answer is out of bounds"));
        }
      }
      return Optional.empty();
    } catch (SetupException e) {
      // The place is in a text that the user never sees.
      return Optional.of(
          e.getMessage().replaceAll("^draft[:\\d]*: (in '.*?', )?|, say what it is.*", ""));
    }
  }
}
