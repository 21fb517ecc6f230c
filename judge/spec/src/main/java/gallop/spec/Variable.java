package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * One place where a name stands in the layout. As a number, a string is its length, and a word its
 * place in the list of words. Ids follow the layout's order.
 */
final class Variable implements Expr {
  enum Kind {
    INTEGER,
    REAL,
    STRING,
    LINE,
    WORD,
    /** The number of an until's rounds, which the input does not state. */
    ROUNDS
  }

  final int id;
  final String name;
  final SpecLine line;
  final int column;
  final Scope scope;
  final Node.Row row;

  Kind kind = Kind.INTEGER;
  // The fact that says what kind of value it is, if any does.
  SpecLine kindLine;
  int decimals;
  boolean mayHaveMoreDecimals;
  SpecLine primeLine;
  List<String> words = List.of();
  // The characters of a string: first the usual ones, then those that 'has one' names.
  int[] letters = {};
  int usualLetters;
  List<TokenPattern> patterns = List.of();
  // Each character that a rule counts in it.
  final List<Expr.Count> counts = new ArrayList<>();

  // The checks are the rules whose last value this is. The rules are all that narrow its range.
  final List<Rule> checks = new ArrayList<>();
  final List<Rule> rules = new ArrayList<>();
  final List<Fact> facts = new ArrayList<>();
  // Earlier arrays that go element by element with this one.
  final List<Variable> partners = new ArrayList<>();
  boolean checksEarlierArray;
  // Whether a rule needs its earlier values.
  boolean remembered;
  // What the rules allow, whatever the other values are.
  Range range = Range.ANY;

  Variable(int id, String name, SpecLine line, int column, Scope scope, Node.Row row) {
    this.id = id;
    this.name = name;
    this.line = line;
    this.column = column;
    this.scope = scope;
    this.row = row;
  }

  @Override
  public Range eval(State state) {
    return state.ranges[id];
  }

  boolean isText() {
    return kind == Kind.STRING || kind == Kind.LINE;
  }

  /** Whether a pattern, if it has any, allows a string of this length. */
  boolean mayHaveLength(long length) {
    return patterns.isEmpty() || patterns.stream().anyMatch(pattern -> pattern.fits(length));
  }

  boolean isNumber() {
    return kind == Kind.INTEGER || kind == Kind.REAL;
  }

  /** A value is drawn as a whole number of its last decimal place. */
  long toUnits(BigDecimal value) {
    return (decimals == 0 ? value : value.movePointRight(decimals)).longValue();
  }

  Range fromUnits(long units) {
    return Range.of(BigDecimal.valueOf(units, decimals));
  }

  /** The most bytes of a value and the space after it. For a string, those of one letter. */
  int width() {
    int longest = 0;
    for (String word : words) {
      longest = Math.max(longest, word.getBytes(UTF_8).length);
    }
    return switch (kind) {
      case STRING, LINE -> NumberUtils.max(letters) < 0x80 ? 1 : 4;
      case WORD -> longest + 1;
      case ROUNDS -> 0;
      case INTEGER, REAL ->
          Math.max(range.low().precision(), range.high().precision())
              + (range.low().signum() < 0 ? 2 : 1)
              + (decimals > 0 ? 2 + decimals : 0);
    };
  }

  /** What a rule says that it equals, such as the m of |row| = m, or else the variable itself. */
  Expr definition() {
    for (Rule rule : checks) {
      if (rule.relation == Rule.Relation.EQUAL && !rule.local && rule.boundOn(this) != null) {
        return rule.boundOn(this);
      }
    }
    return this;
  }

  /** Below 2^31 this is the Miller-Rabin test, which these three bases make exact there. */
  static boolean isPrime(long value) {
    if (value < 4 || value % 2 == 0 || value > Integer.MAX_VALUE) {
      return value > 1 && BigInteger.valueOf(value).isProbablePrime(60);
    }
    int twos = Long.numberOfTrailingZeros(value - 1);
    for (long base : new long[] {2, 7, 61}) {
      long power = 1;
      for (long square = base, rest = (value - 1) >> twos;
          rest > 0;
          rest >>= 1, square = square * square % value) {
        power = rest % 2 == 0 ? power : power * square % value;
      }
      boolean passes = base == value || power == 1;
      for (int i = 0; i < twos; i++, power = power * power % value) {
        passes |= power == value - 1;
      }
      if (!passes) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return kind == Kind.ROUNDS ? "the number of rounds" : isText() ? "|" + name + "|" : name;
  }
}
