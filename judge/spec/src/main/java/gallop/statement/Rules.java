package gallop.statement;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Goes through a statement's sentences, and gathers the rules that they give for one layout. */
final class Rules {
  private static final Pattern SUBTASK =
      Pattern.compile(
          "(?i)(?<!\\d)(?!100)\\d+⟩? ?\\\\?[%％]|subtask|be awarded|子任务|特殊性质|分的|测试点|^\\|");
  private static final Pattern ALL_INPUTS = Pattern.compile("100\\D{0,3}[%％]|所有|全部|\\b[Aa]ll\\b");
  private static final Pattern PROMISE =
      Pattern.compile(
          "(?i)guaranteed|(may|can) assume|保证|^(it |there |you |one )?(?=.{0,6}"
              + GraphPhrases.REACHABLE
              + ")");
  private static final Pattern PROOF =
      Pattern.compile("(?i)under the|constraints|can be (shown|proved)");
  private static final Pattern GIVEN =
      Pattern.compile(
          "(?:given|have|There is|给定|给出)(?: an?| two|一[个张])? ?(?:[a-z]+,? ){0,4}"
              + "(?:tree|graph|permutations?(?: ⟨[^⟩]*⟩)?(?: of ⟨[^⟩]*⟩)?|一棵树)");

  /** Each rule, with the sentence that is left unsaid if the rule has to go; or with nothing. */
  final Map<String, String> found = new LinkedHashMap<>();

  final Set<String> unsaid = new LinkedHashSet<>();
  private final Statement statement;
  private final Subjects subjects;
  private final Candidate candidate;

  Rules(Statement statement, Subjects subjects) {
    this.statement = statement;
    this.subjects = subjects;
    candidate = subjects.candidate;
    readConstraints(statement.sentences(Part.CONSTRAINTS));
    // Chinese statements have their constraints among the hints.
    readConstraints(
        statement.sentences(Part.HINTS).stream()
            .filter(text -> SUBTASK.matcher(text).find() || text.matches(".*(保证|⟨[^⟩]*<).*"))
            .filter(text -> !text.contains("样例"))
            .toList());
    statement.sentences(Part.INPUT).stream()
        .filter(text -> !FormatBlock.isPicture(text) && !SUBTASK.matcher(text).find())
        .forEach(text -> read(text, false));
    candidate.lengths().forEach(rule -> found.putIfAbsent(rule, rule));
    for (Part part : List.of(Part.STORY, Part.OUTPUT, Part.NOTES)) {
      statement.sentences(part).stream()
          .filter(text -> PROMISE.matcher(text).find() && !PROOF.matcher(text).find())
          .forEach(text -> read(text, true));
    }
    statement.sentences(Part.STORY).forEach(this::readStory);
    if (statement.isTooLong(Part.STORY)) {
      unsaid.add("Any rule in the story, which is too long to read.");
    }
    addWhatGoesWithoutSaying();
  }

  /** After a subtask, a rule may be that subtask's, unless it says that it is for all inputs. */
  private void readConstraints(List<String> sentences) {
    boolean afterSubtask = false;
    for (String text : sentences) {
      if (SUBTASK.matcher(text).find()) {
        afterSubtask = true;
      } else if (afterSubtask && !ALL_INPUTS.matcher(text).find()) {
        unsaid.add(text);
      } else {
        afterSubtask = false;
        read(text, true);
      }
    }
  }

  private Sentence sentence(String text) {
    return new Sentence(Spelling.usual(text, candidate), subjects);
  }

  private void read(String text, boolean isConstraint) {
    for (String one : LineKinds.perKind(text, candidate)) {
      Sentence sentence = sentence(one);
      // In a description, "t = 1" is one case of several.
      if (!isConstraint && sentence.rules.removeIf(rule -> rule.matches("\\w+ = -?\\d+"))) {
        unsaid.add(text);
      }
      for (String rule : sentence.rules) {
        Spelling.forSpec(rule, subjects, statement.keepsExponents())
            .forEach(line -> found.putIfAbsent(line, text));
      }
      if (isConstraint ? !sentence.isUnderstood() : sentence.hidesRule()) {
        unsaid.add(text);
      }
    }
  }

  /** The story may be the only place that says "a tree", or that lists a grid's characters. */
  private void readStory(String text) {
    for (MatchResult given : GIVEN.matcher(text).results().toList()) {
      boolean unnamed =
          given.group().matches(".*permutation( of .*)?") && subjects.repeated().size() == 1;
      String phrase = given.group() + (unnamed ? " ⟨" + subjects.repeated().get(0) + "⟩" : "");
      sentence(phrase).rules.forEach(rule -> found.putIfAbsent(rule, text));
    }
    if (!subjects.strings.stream().allMatch(this::hasKind)
        && text.matches("(?i).*(given|consist|each (square|cell|char)).*")) {
      sentence(text).rules.stream()
          .filter(rule -> rule.contains(" is string of ") && !hasKind(rule.split(" ", 2)[0]))
          .forEach(rule -> found.put(rule, ""));
    }
  }

  /** That 0.5 is a real number, that a letter is one character, and that n-1 edges are a tree. */
  private void addWhatGoesWithoutSaying() {
    for (String name : candidate.names()) {
      List<String> tokens = candidate.tokens(name);
      int decimals =
          tokens.stream()
              .mapToInt(token -> token.replaceFirst("[^.]*\\.?", "").length())
              .max()
              .orElse(0);
      boolean hasLength =
          found.keySet().stream()
              .anyMatch(rule -> rule.matches(".*\\|" + name + "[_|].*|" + name + " is one of.*"));
      if (!subjects.strings.contains(name) && decimals > 0) {
        found.put(name + " is real with " + decimals + " decimals", "");
      } else if (subjects.strings.contains(name) && !hasLength && !subjects.isCalledString(name)) {
        found.put("|" + name + "| = 1", "");
      }
    }
    if (candidate.layout().contains("-1 times: " + subjects.edge) && subjects.edge.contains(" ")) {
      found.putIfAbsent(subjects.edge + " is tree", "");
    }
  }

  boolean hasKind(String name) {
    return !SampleCheck.kindOf(name, found.keySet()).isEmpty();
  }
}
