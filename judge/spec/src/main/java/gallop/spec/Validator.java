package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Takes a walk's values from an input, token by token. */
final class Validator extends Walk {
  private static final int LONGEST_QUOTE = 24;
  private static final int SAFE_DIGITS = 18;
  private static final Pattern REAL =
      Pattern.compile("-?(\\d{1,40}\\.?\\d{0,99}|\\.\\d{1,99})([eE][-+]?\\d{1,2})?");

  private final Layout layout;
  private final byte[] text;
  // The last token read lies from start to at.
  private int start;
  private int at;
  private final long[] peaks;
  private final List<Integer> subTests = new ArrayList<>();

  Validator(Layout layout, byte[] text) {
    super(layout);
    this.layout = layout;
    this.text = text;
    peaks = new long[layout.variables.size()];
  }

  Spec.Reading read() {
    try {
      run(layout.input);
      if (nextToken()) {
        throw new BrokenException(
            layout.input.line,
            quoted() + " follows the end of the layout in " + layout.input.line.file());
      }
      return new Spec.Reading(
          Optional.empty(), Arrays.asList(ArrayUtils.toObject(peaks)), subTests);
    } catch (BrokenException e) {
      int line = 1;
      for (int i = 0; i < Math.min(start, text.length - 1); i++) {
        line += text[i] == '\n' ? 1 : 0;
      }
      return new Spec.Reading(
          Optional.of(new Spec.Violation(line, e.getMessage(), e.line.isWhere())),
          List.of(),
          List.of());
    }
  }

  @Override
  void fill(Node.Row row) {
    for (int i = 0; i < row.values.size(); i++) {
      Variable variable = row.values.get(i);
      if (variable.kind == Variable.Kind.ROUNDS) {
        continue;
      }
      boolean startsLine = variable.kind == Variable.Kind.LINE && i == 0 && startsLine();
      if (!nextToken()) {
        throw missing(
            variable.line, variable.name.isEmpty() ? variable.words.get(0) : variable.name);
      }
      BigDecimal value =
          switch (variable.kind) {
            case REAL -> real(variable);
            case WORD -> word(variable);
            case STRING, LINE -> string(variable, startsLine);
            default -> integer(variable);
          };
      state.recallPartners(variable);
      accept(variable, value);
    }
  }

  private void accept(Variable variable, BigDecimal value) {
    state.ranges[variable.id] = Range.of(value);
    require(check(variable));
    require(checkFacts(variable));
    peaks[variable.id] =
        Math.max(peaks[variable.id], Math.abs(Math.max(-Long.MAX_VALUE, value.longValue())));
  }

  private boolean startsLine() {
    State.Frame frame = state.frame;
    return frame.position == 0 || frame.scope.body.get(frame.position - 1) == Node.LINE_END;
  }

  private BigDecimal integer(Variable variable) {
    int digits = start + (text[start] == '-' ? 1 : 0);
    long value = 0;
    for (int i = digits; i < at; i++) {
      if (text[i] < '0' || text[i] > '9') {
        throw wrong(
            variable,
            "is no integer, as " + variable + " in %s is; if that is right, say what it is");
      }
      value = 10 * value + text[i] - '0';
    }
    if (at > digits && at - digits <= SAFE_DIGITS) {
      return BigDecimal.valueOf(digits > start ? -value : value);
    }
    try {
      return BigDecimal.valueOf(Long.parseLong(token()));
    } catch (NumberFormatException e) {
      throw wrong(variable, "is no 64-bit integer, as " + variable + " in %s is");
    }
  }

  private BigDecimal real(Variable variable) {
    BigDecimal value = REAL.matcher(token()).matches() ? new BigDecimal(token()) : null;
    if (value == null
        || (!variable.mayHaveMoreDecimals
            && value.stripTrailingZeros().scale() > variable.decimals)) {
      throw wrong(variable, "breaks %s");
    }
    return value;
  }

  private BigDecimal word(Variable variable) {
    state.texts[variable.id] = token();
    int place = variable.words.indexOf(state.texts[variable.id]);
    if (place < 0) {
      throw wrong(variable, "breaks %s");
    }
    return BigDecimal.valueOf(place);
  }

  private BigDecimal string(Variable variable, boolean startsLine) {
    if (variable.kind == Variable.Kind.LINE) {
      boolean spaces = ArrayUtils.contains(variable.letters, ' ');
      while (spaces && startsLine && start > 0 && text[start - 1] == ' ') {
        start--;
      }
      for (int end = at; end < text.length && text[end] != '\n' && text[end] != '\r'; end++) {
        at = spaces || !isSpace(end) ? end + 1 : at;
      }
    }
    String string = token();
    int length = 0;
    for (int i = 0; i < string.length(); i = string.offsetByCodePoints(i, 1), length++) {
      int letter = string.codePointAt(i);
      if (!ArrayUtils.contains(variable.letters, letter)) {
        throw broken(
            new Breach(
                variable.kindLine,
                () -> "the '" + Character.toString(letter) + "' in " + quoted()));
      }
    }
    state.setText(variable, string);
    return BigDecimal.valueOf(length);
  }

  @Override
  Scope choose(Node.Choice choice) {
    for (int i = 0; i < choice.branches().size(); i++) {
      Scope branch = choice.branches().get(i);
      int before = at;
      boolean fits = skip(branch.keyword().words);
      at = before;
      if (fits) {
        return branch;
      }
    }
    SpecLine line = choice.branches().get(0).line;
    throw nextToken()
        ? new BrokenException(line, quoted() + " starts no kind of line in " + line)
        : missing(line, "a line");
  }

  @Override
  boolean hasRound(State.Frame frame) {
    Scope scope = frame.scope;
    if (scope.parent == layout.input && layout.hasSubTests()) {
      subTests.add(at);
    }
    if (scope.kind != Scope.Kind.UNTIL) {
      return frame.done < frame.count;
    }
    int before = at;
    boolean ends = scope.lastLine.isEmpty() ? !nextToken() : skip(scope.lastLine);
    if (!ends) {
      at = before;
    } else if (frame.done == 0) {
      throw broken(new Breach(scope.line, () -> "an end before the first round"));
    } else {
      accept((Variable) scope.count, BigDecimal.valueOf(frame.done));
    }
    return !ends;
  }

  @Override
  void endLine() {
    // How the tokens are spaced does not count.
  }

  /** Reads as many tokens as there are words, and tells whether they were those. */
  private boolean skip(List<String> words) {
    for (int i = 0; i < words.size(); i++) {
      if (!nextToken() || !token().equals(words.get(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean nextToken() {
    while (at < text.length && isSpace(at)) {
      at++;
    }
    start = at;
    while (at < text.length && !isSpace(at)) {
      at++;
    }
    return at > start;
  }

  private boolean isSpace(int index) {
    return text[index] >= 0 && text[index] <= ' ';
  }

  private String token() {
    return new String(text, start, at - start, UTF_8);
  }

  private String quoted() {
    return "'" + StringUtils.abbreviate(token(), LONGEST_QUOTE) + "'";
  }

  private BrokenException wrong(Variable variable, String how) {
    SpecLine line = variable.kindLine == null ? variable.line : variable.kindLine;
    return new BrokenException(line, quoted() + " " + how.formatted(line));
  }

  private static BrokenException missing(SpecLine line, String what) {
    return new BrokenException(line, "the input ends where " + what + " of " + line + " should be");
  }
}
