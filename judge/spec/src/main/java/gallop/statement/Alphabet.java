package gallop.statement;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The phrases that say which characters a string has, or which words a token may be. */
final class Alphabet {
  // Copied text has lost the quotes around a character, and so has a formula or a bare sign.
  private static final String MEMBER = "(?:`[^`]+`|⟨.⟩|[^\\w\\s⟨⟩`](?=[,.]| \\S| *$))";
  private static final String GAP = "(?: \\([^()]*\\))?(?:,? (?:and|or) | ?[,、和或] ?)";
  private static final String LEAD =
      "(?<=of |is |are |either |only |except |characters |letters |and |or |: |由 ?|は )";
  private static final String MEMBERS =
      LEAD + MEMBER + "(?:" + GAP + MEMBER + "){0,60}(?! (?!and|or|occur)[a-z]{3})|`[^`]+`";
  private static final String THROUGH =
      "(?:[-–~]|through|to|(?<=between .{4})and|, (?:`\\w`, )?⟨?\\.\\.+⟩?,?(?: or| and)?)";
  private static final String RANGE =
      "(?:digits |(?:lower|upper)case (?:\\w+ )?letters )?(?:from |between )?"
          + ("(⟨\\w(?:-|\\.\\.)\\w⟩|[`⟨]\\w[`⟩] ?" + THROUGH + " ?[`⟨]\\w[`⟩])");
  private static final String FILLER =
      "no characters except|(?<=is |are )one of|\\b(?:consist\\w*|composed|contain\\w*|occur|only"
          + "|english|latin|letters?|characters?|alphabets?|either|or|following|non-?empty)\\b"
          + "|[仅只由或英]|包含|组成|构成|字母|字符串|文字列|からなる|または|文";

  private final Set<String> ranges = new LinkedHashSet<>();
  private final Set<String> members = new LinkedHashSet<>();

  private Alphabet() {}

  /** Tells whether the sentence has any. */
  static boolean read(Sentence sentence, List<String> names) {
    if (sentence.take("`?⟨?hh:mm⟩?`?(?!:)")) {
      names.forEach(
          name -> sentence.add(name + " is like \"[01][0-9]:[0-5][0-9]\" \"2[0-3]:[0-5][0-9]\""));
      return true;
    }
    Alphabet alphabet = new Alphabet();
    Set<String> ranges = alphabet.ranges;
    sentence.take(
        RANGE, range -> ranges.add(range.group(1).replaceFirst(".(\\w).*(\\w).", "$1-$2")));
    sentence.take(
        "lower-? ?case|small(?= (?:english|latin|letters))|小写|小文字", word -> ranges.add("a-z"));
    sentence.take("upper-? ?case|capital|大写|大文字", word -> ranges.add("A-Z"));
    sentence.take("\\bdigits?\\b|数字", word -> ranges.add("0-9"));
    sentence.take("(?:binary|bit)(?= string)", word -> alphabet.members.addAll(List.of("0", "1")));
    sentence.take(MEMBERS, alphabet::addMembers);
    if (ranges.isEmpty() && alphabet.members.isEmpty()) {
      return false;
    }
    sentence.take(FILLER);
    names.forEach(name -> alphabet.addRule(sentence, name));
    return true;
  }

  private void addMembers(MatchResult list) {
    // What stands in brackets explains a member, and a comma after a member is none itself.
    String bare = list.group().replaceAll(" \\([^()]{2,}\\)|(?<=.),(?= )|(?<=[`⟩])[,、和或]", " ");
    for (MatchResult found :
        Pattern.compile(MEMBER).matcher(bare.replaceAll(" +", " ")).results().toList()) {
      members.add(found.group().replaceFirst("^[`⟨](.+)[`⟩]$", "$1"));
    }
  }

  private void addRule(Sentence sentence, String name) {
    if (members.stream().allMatch(member -> member.length() == 1)) {
      // Signs go last, and a - very last, where it makes no range.
      Comparator<String> order =
          Comparator.comparing((String one) -> one.equals("-"))
              .thenComparing(one -> !one.matches("\\p{Alnum}"));
      String singles = members.stream().sorted(order).collect(Collectors.joining());
      sentence.add(name + " is string of \"" + String.join("", ranges) + singles + "\"");
    } else if (ranges.isEmpty()) {
      sentence.add(name + " is one of \"" + String.join("\" \"", members) + "\"");
    } else {
      sentence.fallShort();
    }
  }
}
