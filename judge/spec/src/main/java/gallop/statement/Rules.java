package gallop.statement;

import gallop.problem.Content;
import gallop.problem.SetupException;
import gallop.spec.Spec;
import gallop.statement.Statement.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers a statement's rules for one layout, and keeps those that the samples keep. */
final class Rules {
  private static final String KIND = ".* is (string of|like|one of|real).*";
  private static final String SUBTASK =
      "(?i).*((?<!\\d)(?!100)\\d+⟩? ?\\\\?[%％]|subtask|be awarded|子任务|特殊性质|分的|测试点).*|\\|.*";
  private static final Pattern GIVEN =
      Pattern.compile(
          "(?:given|have|There is|给定|给出)(?: an?| two|一[个张])? ?(?:[a-z]+,? ){0,4}"
              + "(?:tree|graph|permutations?(?: ⟨[^⟩]*⟩)?(?: of ⟨[^⟩]*⟩)?|一棵树)");

  private final Statement statement;
  private final Judging judging;
  private final Candidate candidate;
  private final List<Sample> samples;
  private final String whole;
  private final Set<String> strings = new LinkedHashSet<>();
  // Each rule, with the sentence that is left unsaid if the rule has to go; or with nothing.
  private final Map<String, String> rules = new LinkedHashMap<>();
  private final Set<String> unsaid = new LinkedHashSet<>();

  Rules(Statement statement, Judging judging, Candidate candidate, List<Sample> samples) {
    this.statement = statement;
    this.judging = judging;
    this.candidate = candidate;
    this.samples = samples;
    whole =
        String.join(
            "\n",
            Stream.of(Part.STORY, Part.INPUT, Part.CONSTRAINTS, Part.HINTS)
                .flatMap(part -> statement.lines(part).stream())
                .toList());
    candidate.depths().keySet().stream().filter(this::isString).forEach(strings::add);
  }

  /** A string of digits looks like a number, unless the statement calls it a string. */
  private boolean isString(String name) {
    String mention = "⟨" + name + "(?:_[^⟩]*)?⟩";
    String called =
        "(?s).*(%s(?:(?:,| and) ⟨[^⟩]*⟩)* (?:(?:is|are)(?: an?)?(?: [\\w-]+)? string|consists? of (?!⟨[^⟩]*⟩ integers)|has ⟨[^⟩]*⟩ digits)|(?:strings?|字符串) ?%<s).*";
    return candidate.looksLikeText(name)
        || candidate.tokens(name).stream().anyMatch(token -> token.matches("0\\d+"))
        || candidate.lengths().stream().anyMatch(rule -> rule.startsWith("|" + name + "|"))
        || (statement.lines(Part.INPUT) + " " + statement.lines(Part.CONSTRAINTS))
            .matches(called.formatted(mention));
  }

  Draft draft() {
    gather();
    if (fault(rules.keySet(), false).isPresent()) {
      dropWhatFails();
    }
    for (String rule : judging.outputRules()) {
      if (fault(Stream.concat(rules.keySet().stream(), Stream.of(rule)).toList(), false)
          .isEmpty()) {
        rules.put(rule, "");
      }
    }
    String text = candidate.layout() + "\n";
    for (String rule :
        rules.keySet().stream().map(rule -> Spelling.typed(rule, candidate)).distinct().toList()) {
      text += rule + "\n";
    }
    for (String sentence : unsaid) {
      text += "#? " + Draft.readable(sentence) + "\n";
    }
    Optional<String> broken = fault(text);
    Optional<String> gap =
        strings.stream()
            .filter(name -> !hasKind(name))
            .map(
                name ->
                    "the characters of %s are not known; add a line like %<s is string of \"a-z\""
                        .formatted(name))
            .findFirst()
            .or(() -> broken);
    if (gap.isPresent() && !statement.keepsExponents() && text.matches("(?s).*\\b10[2-9].*")) {
      gap = Optional.of("copying has flattened the powers, as 10^5 to 105; import the saved page");
    }
    return gap.isEmpty() ? new Draft(text, "", unsaid.size()) : Draft.unfinished(gap.get(), text);
  }

  private void gather() {
    readConstraints(statement.sentences(Part.CONSTRAINTS));
    readConstraints(
        statement.sentences(Part.HINTS).stream()
            .filter(text -> text.matches(SUBTASK + "|.*(保证|⟨[^⟩]*<).*") && !text.contains("样例"))
            .toList());
    for (String text : statement.sentences(Part.INPUT)) {
      if (!FormatBlock.isPicture(text)) {
        read(text, false);
      }
    }
    candidate.lengths().forEach(rule -> rules.putIfAbsent(rule, rule));
    for (String text :
        Stream.concat(
                statement.sentences(Part.STORY).stream(), statement.sentences(Part.OUTPUT).stream())
            .toList()) {
      if (text.matches("(?i).*(guaranteed|(may|can) assume|保证).*")
          && !text.matches("(?i).*(under the|constraints|can be (shown|proved)).*")) {
        read(text, true);
      }
    }
    statement.sentences(Part.STORY).forEach(this::readStory);
    candidate.depths().keySet().forEach(this::addWhatSamplesShow);
  }

  /** After a subtask, a rule is that subtask's, unless it says that it is for all inputs. */
  private void readConstraints(List<String> sentences) {
    boolean inSubtask = false;
    for (String text : sentences) {
      inSubtask =
          text.matches(SUBTASK)
              || (inSubtask && !text.matches(".*(100\\D{0,3}[%％]|所有|全部|[Aa]ll).*"));
      if (!inSubtask) {
        read(text, true);
      } else if (!text.matches(SUBTASK)) {
        unsaid.add(text);
      }
    }
  }

  private Sentence sentence(String text) {
    return new Sentence(Spelling.usual(text, candidate), candidate, strings, whole);
  }

  private void read(String text, boolean isConstraint) {
    if (text.matches(SUBTASK)) {
      return;
    }
    for (String one : LineKinds.perKind(text.replaceAll("⟨100(\\\\?%⟩|⟩ ?[%％])", ""), candidate)) {
      Sentence sentence = sentence(one);
      for (String rule : sentence.rules) {
        Spelling.forSpec(rule, strings, statement).forEach(line -> rules.putIfAbsent(line, text));
      }
      if (isConstraint ? !sentence.isUnderstood() : sentence.hidesRule()) {
        unsaid.add(text);
      }
    }
  }

  /** The story may be the only place that says "a tree", or that lists a grid's characters. */
  private void readStory(String text) {
    GIVEN
        .matcher(text)
        .results()
        .forEach(
            given -> {
              String arrays =
                  String.join(
                      " ",
                      candidate.depths().keySet().stream()
                          .filter(name -> candidate.rank(name) > 0)
                          .map(name -> "⟨" + name + "⟩")
                          .toList());
              boolean unnamed =
                  given.group().matches(".*permutation( of .*)?") && !arrays.contains(" ");
              sentence(given.group() + (unnamed ? " " + arrays : ""))
                  .rules
                  .forEach(rule -> rules.putIfAbsent(rule, text));
            });
    if (text.matches("(?i).*(given|consist|each (square|cell|char)).*")) {
      for (String rule : sentence(text).rules) {
        if (rule.contains(" is string of ") && !hasKind(rule.split(" ", -1)[0])) {
          rules.put(rule, "");
        }
      }
    }
  }

  private boolean hasKind(String name) {
    return rules.keySet().stream()
        .anyMatch(rule -> rule.startsWith(name + " is ") && rule.matches(KIND));
  }

  /** Statements take for granted that a letter is one character, and that 0.5 is a real number. */
  private void addWhatSamplesShow(String name) {
    List<String> tokens = candidate.tokens(name);
    int decimals =
        tokens.stream()
            .mapToInt(token -> token.replaceFirst("[^.]*\\.?", "").length())
            .max()
            .orElse(0);
    if (!strings.contains(name) && decimals > 0) {
      rules.put(name + " is real with " + decimals + " decimals", "");
    } else if (strings.contains(name)
        && tokens.stream().allMatch(token -> token.length() == 1)
        && rules.keySet().stream()
            .noneMatch(rule -> rule.matches(".*\\|" + name + "[_|].*|" + name + " is one of.*"))) {
      rules.put("|" + name + "| = 1", "");
    }
  }

  /** Tries the rules one by one: the kinds, the lengths, the comparisons, and then the facts. */
  private void dropWhatFails() {
    List<String> kept = new ArrayList<>();
    Comparator<String> order =
        Comparator.comparing(
            rule ->
                rule.matches(KIND)
                    ? 0
                    : rule.matches("\\|\\w+\\| = \\w+")
                        ? 1
                        : rule.matches(".* (is|has) .*") ? 3 : 2);
    for (String rule : rules.keySet().stream().sorted(order).toList()) {
      kept.add(rule);
      if (fault(kept, true).isPresent()) {
        kept.remove(rule);
        unsaid.add(rules.remove(rule));
      }
    }
    unsaid.remove("");
  }

  /** With stand-ins, each value that these rules leave open may be anything. */
  private Optional<String> fault(Collection<String> tried, boolean withStandIns) {
    List<String> lines = new ArrayList<>(tried);
    for (String name : withStandIns ? candidate.depths().keySet() : Set.<String>of()) {
      String kind =
          tried.stream()
              .filter(rule -> rule.startsWith(name + " is ") && rule.matches(KIND))
              .findFirst()
              .orElse("");
      boolean isNumber =
          candidate.tokens(name).stream().allMatch(token -> token.matches("-?\\d{1,19}"));
      if (kind.isEmpty() && (strings.contains(name) || !isNumber)) {
        lines.add(name + " is string of \"a-zA-Z0-9!#$%&'()*+,./:;<=>?@^_`{|}~][-\"");
        kind = " is string of ";
      }
      if (kind.contains(" is string of ") || kind.contains(" is like ")) {
        lines.add("|" + name + "| <= 10^7");
      } else if (!kind.contains(" is one of ")) {
        lines.add((kind.isEmpty() ? "-2^63 <= %s < 2^63" : "-10^9 <= %s <= 10^9").formatted(name));
      }
    }
    return fault(candidate.layout() + String.join("\n", lines));
  }

  /** Why this is no spec, or why a sample breaks it. */
  private Optional<String> fault(String text) {
    try {
      Spec spec = new Spec("the draft", text, List.of());
      for (Sample sample : samples) {
        Optional<Spec.Violation> wrong = spec.read(Content.of(sample.input())).violation();
        if (wrong.isPresent() || !spec.allowsAnswer(sample.output())) {
          return Optional.of(
              "in a sample, "
                  + wrong.map(Spec.Violation::message).orElse("the answer breaks a rule"));
        }
      }
      return Optional.empty();
    } catch (SetupException e) {
      return Optional.of(
          e.getMessage()
              .replaceAll(
                  "^the draft[:\\d]*: (in '.*?', )?| within 64 bits|, say what it is.*", ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
