package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.draws.Draws;
import gallop.draws.Tape;
import gallop.problem.Case;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.problem.Tidier;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** A problem's input, as its statement gives it: the validator and the generator in one. */
public final class Spec {
  /**
   * What holding an input to the spec came to.
   *
   * @param peaks of a valid input: each variable's largest absolute value
   * @param subTests of a valid one that is t and then t tests: the offsets before, between and
   *     after those
   */
  public record Reading(Optional<Violation> violation, List<Long> peaks, List<Integer> subTests) {}

  /**
   * The first thing that is wrong with an input.
   *
   * @param ofWhere whether it breaks only a rule of --where
   */
  public record Violation(int line, String message, boolean ofWhere) {}

  /**
   * A variable, for those who set its reach.
   *
   * @param grows false for one that needs no reach: a word, or an index that a size bounds
   * @param limit its largest absolute value
   */
  public record Quantity(String name, boolean isSize, boolean grows, long limit) {}

  /** A bounded search has found no input that keeps the constraints. */
  public static final class NoInputException extends SetupException {
    private static final long serialVersionUID = 1;

    NoInputException(SpecLine line, String how) {
      super(
          line.error(
                  0,
                  "no input"
                      + how
                      + " was found that keeps this and all the rest; check the bounds, or write a Generator.java")
              .getMessage());
    }
  }

  /** What to tell the user of such an input. */
  public static final String STOPPED_GROWING =
      "the input stopped growing at 64 MB; bound it like sum n <= 2e5, or an until's rounds like i <= 100";

  private static final long LARGEST_CASE = 256 << 20;
  private static final long LARGEST_SMALL_INPUT = 1 << 20;
  private static final int MOST_ATTEMPTS = 200;
  private static final long MOST_STEPS = 2_000_000;
  // A large input may fail several times, by a little.
  private static final int ATTEMPTS_AT_ANY_COST = 8;

  private final String file;
  private final String text;
  private final List<String> where;
  private final Layout layout;
  private final Roles roles;
  private final Optional<Layout> answers;
  // What a recipe with the mode CONSTANTS stays near.
  private long[] constants = {};

  /** The file is only for messages. The text must have more than comments. */
  public Spec(String file, String text, List<String> where) {
    this.file = file;
    this.text = text;
    this.where = where;
    List<SpecLine> lines = new ArrayList<>();
    text.lines().forEach(line -> lines.add(new SpecLine(file, lines.size() + 1, line)));
    where.forEach(rule -> lines.add(SpecLine.ofWhere(rule)));
    List<Lexer> layoutLines = new ArrayList<>();
    List<Lexer> factLines = new ArrayList<>();
    List<Lexer> constraintLines = new ArrayList<>();
    for (SpecLine line : lines) {
      Lexer in = new Lexer(line);
      if (in.hasAhead(token -> token.isRelation() || token.is("∈"))) {
        constraintLines.add(in);
      } else if (in.hasAhead(token -> token.is("is") || token.is("has"))) {
        factLines.add(in);
      } else if (line.isWhere()) {
        throw line.error(0, "there is no constraint or fact; write it in quotes, like \"n <= 8\"");
      } else if (line.text().matches("\\s*\\d+\\s*")
          && line.number() > 1
          && lines.get(line.number() - 2).text().matches("[^#]*\\D(10|2)\\s*")
          && !constraintLines.isEmpty()) {
        throw line.error(
            0, "this may be the exponent of the line above; join them with ^, or put it in quotes");
      } else if (!in.at(Lexer.Kind.END)) {
        layoutLines.add(Idioms.inLayout(in));
      }
    }
    if (layoutLines.isEmpty()) {
      throw new SetupException(
          file, "has no layout; name the input's values, in lines like n and a[n]");
    }
    layout = new Layout(layoutLines);
    List<Lexer> rules = new ArrayList<>(factLines);
    constraintLines.forEach(in -> rules.addAll(Idioms.inRule(in, layout)));
    Map<Boolean, List<Lexer>> byOutput =
        rules.stream()
            .collect(
                Collectors.partitioningBy(
                    in -> !layout.has("output") && in.hasAhead(token -> token.is("output"))));
    apply(byOutput.get(false), layout);
    roles = new Roles(layout);
    answers = answers(byOutput.get(true));
  }

  /** Facts go first, as they say which values are real. */
  private static void apply(List<Lexer> rules, Layout layout) {
    Map<Boolean, List<Lexer>> compares =
        rules.stream()
            .collect(Collectors.partitioningBy(in -> in.hasAhead(Lexer.Token::isRelation)));
    compares.get(false).forEach(in -> FactParser.parse(in, layout));
    List<Constraint> constraints = new ArrayList<>();
    for (Lexer in : compares.get(true)) {
      constraints.addAll(Constraint.parse(in, new ExprParser(in, layout)));
    }
    Binder binder = new Binder(layout);
    binder.bind(constraints);
    new Bounds(layout, binder).workOut();
  }

  /** The rules on 'output' are those of a second layout, in which every token has that name. */
  private static Optional<Layout> answers(List<Lexer> rules) {
    if (rules.isEmpty()) {
      return Optional.empty();
    }
    Layout tokens = new Layout(List.of(new Lexer(rules.get(0).line.with("until end: output"))));
    apply(rules, tokens);
    return Optional.of(tokens);
  }

  /** The rules of the statement that the spec does not say, from its lines with #?. */
  public List<String> unsaid() {
    return text.lines()
        .map(String::strip)
        .filter(line -> line.startsWith("#?"))
        .map(line -> line.substring(2).strip())
        .toList();
  }

  public boolean hasOutputRules() {
    return answers.isPresent();
  }

  /** How the first token of an output breaks the rules on 'output', if one does. */
  public Optional<String> breachIn(Content output, boolean ignoreCase) throws IOException {
    if (answers.isEmpty()) {
      return Optional.empty();
    }
    String tokens = new String(tidied(output.bytes()), UTF_8);
    for (Variable token : ignoreCase ? answers.get().variables : List.<Variable>of()) {
      for (String word : token.words) {
        tokens =
            tokens.replaceAll(
                "(?i)(?<!\\S)" + Pattern.quote(word) + "(?!\\S)", Matcher.quoteReplacement(word));
      }
    }
    return tokens.isBlank()
        ? Optional.empty()
        : new Validator(answers.get(), tokens.getBytes(UTF_8))
            .read()
            .violation()
            .map(Violation::message);
  }

  /** Whether it is t and then t tests. */
  public boolean hasSubTests() {
    return layout.hasSubTests();
  }

  /** Whether it has an 'or'. */
  public boolean hasKindsOfLine() {
    return layout.scopes.stream().anyMatch(scope -> scope.kind == Scope.Kind.BRANCH);
  }

  /** The problem's spec, unless it has none or one that is all comments. */
  public static Optional<Spec> of(Problem problem) throws IOException {
    return problem.readSpec().map(text -> new Spec(problem.specFile().toString(), text, List.of()));
  }

  /** The same with further constraints or facts. */
  public Spec where(List<String> rules) {
    return rules.isEmpty() ? this : new Spec(file, text, rules);
  }

  /** The same, with these numbers and those of its own rules as its constants. */
  public Spec withConstants(Collection<Long> numbers) {
    Stream<Long> own =
        layout.variables.stream()
            .flatMap(variable -> variable.rules.stream())
            .flatMap(rule -> rule.find(Expr.Constant.class).stream())
            .map(constant -> constant.value().low().longValue());
    Spec other = new Spec(file, text, where);
    other.constants =
        Stream.concat(own, numbers.stream()).mapToLong(number -> number).distinct().toArray();

    return other;
  }

  public String file() {
    return file;
  }

  /** In the order of {@link Recipe#reach} and {@link Reading#peaks}. */
  public List<Quantity> quantities() {
    return layout.variables.stream()
        .map(
            one ->
                new Quantity(
                    one.toString(),
                    roles.isSize(one),
                    roles.isSize(one) || roles.isValue(one),
                    one.range.abs().high().min(Range.LONGS.high()).longValue()))
        .toList();
  }

  /** A {@link Recipe#reach} that holds back the sizes and the values, and nothing else. */
  public List<Long> reach(long size, long value) {
    return quantities().stream()
        .map(one -> one.isSize() ? size : one.grows() ? value : Long.MAX_VALUE)
        .toList();
  }

  /** How many sizes multiply at most, as the height and the width of a grid do. */
  public int depth() {
    return roles.depth;
  }

  public List<Shape> largestShapes() {
    return Shape.largest(layout, roles);
  }

  public Reading read(Content input) throws IOException {
    byte[] bytes = input.bytes();
    byte[] tidy = tidied(bytes);
    Reading reading = new Validator(layout, tidy).read();
    // Offsets in a tidied copy are of no use in the input itself.
    int same = Arrays.mismatch(tidy, bytes);
    return same < 0 || same == bytes.length
        ? reading
        : new Reading(reading.violation(), reading.peaks(), List.of());
  }

  private static byte[] tidied(byte[] text) throws IOException {
    return Tidier.tidy(Content.of(text), Content.EMPTY, () -> null, note -> {}).bytes();
  }

  /** What is wrong with a case, as a line that starts with its file and line. */
  public Optional<String> check(Case next) throws IOException {
    if (Files.size(next.input()) > LARGEST_CASE) {
      throw new SetupException(next.input(), "is over 256 MB, too large to validate; move it away");
    }
    return read(Content.of(next.input()))
        .violation()
        .map(wrong -> next.input() + ":" + wrong.line() + ": " + wrong.message());
  }

  /** May throw a {@link NoInputException}. */
  public Input make(Shape shape, int seed) {
    return make(Recipe.plain(0, seed).withShape(shape));
  }

  /** May throw likewise. A script gets only one attempt, as most scripts are meant to fail. */
  public Input make(Recipe recipe) {
    boolean scripted = recipe.script().length() > 0 || recipe.mode() == Draws.Mode.REPLAY;
    // Recording the draws of a largest input takes time, and only a search needs them.
    boolean recorded = recipe.shape().isEmpty() || !recipe.reach().isEmpty();
    long steps = 0;
    for (int attempt = 0; ; attempt++) {
      InputMaker maker = maker(recipe, attempt);
      maker.outline = recorded ? new Outline(roles, false) : null;
      try {
        Content content = maker.make();
        Tape tape = recorded ? maker.outline.tape() : Tape.EMPTY;
        List<Long> peaks = Arrays.asList(ArrayUtils.toObject(maker.peaks));
        return new Input(recipe, content, tape, peaks, maker.stoppedGrowing);
      } catch (Walk.BrokenException e) {
        steps += maker.state.steps;
        if (scripted
            || attempt + 1 == MOST_ATTEMPTS
            || (steps > MOST_STEPS && attempt >= ATTEMPTS_AT_ANY_COST)) {
          throw new NoInputException(
              e.line, e instanceof InputMaker.TooLargeException ? " within 64 MB" : "");
        }
      }
    }
  }

  /** The tape must be that of an input which this spec has made. */
  public Outline outline(Tape tape) {
    InputMaker maker = maker(new Recipe(0, 0, Draws.Mode.REPLAY, tape), 0);
    maker.outline = new Outline(roles, true);
    maker.make();
    return maker.outline;
  }

  private InputMaker maker(Recipe recipe, int attempt) {
    Shape drawn =
        recipe.mode() == Draws.Mode.EDGES
            ? Shape.draw(new SplittableRandom(~recipe.seed()))
            : Shape.RANDOM;
    boolean mayBeLarge = recipe.shape().isPresent() || recipe.mode() == Draws.Mode.REPLAY;
    long bytes = mayBeLarge ? InputMaker.LARGEST_INPUT : LARGEST_SMALL_INPUT;
    long[] near = recipe.mode() == Draws.Mode.CONSTANTS ? constants : new long[0];
    return new InputMaker(
        layout, roles, recipe.shape().orElse(drawn), recipe, near, bytes, attempt);
  }

  public void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(where.size());
    for (String part : Stream.concat(Stream.of(file, text), where.stream()).toList()) {
      Content.of(part).writeTo(out);
    }
    Tape.of(constants).writeTo(out);
  }

  public static Spec readFrom(DataInputStream in) throws IOException {
    List<String> parts = new ArrayList<>();
    for (int left = in.readInt() + 2; left > 0; left--) {
      parts.add(new String(Content.readFrom(in).bytes(), UTF_8));
    }
    Spec spec = new Spec(parts.get(0), parts.get(1), parts.subList(2, parts.size()));
    spec.constants = Tape.readFrom(in).values();
    return spec;
  }
}
