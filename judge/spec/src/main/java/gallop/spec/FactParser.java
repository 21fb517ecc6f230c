package gallop.spec;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads a line with 'is' or 'has' into the layout's variables and facts. */
final class FactParser {
  private static final int USUAL_DECIMALS = 6;
  private static final int MOST_DECIMALS = 18;
  private static final String FACTS =
      "string of \"a-z\", line of, like, one of, real, prime, distinct, sorted, permutation, tree, simple,"
          + " connected, directed or acyclic";
  private static final Pattern NOT_PLAIN =
      Pattern.compile(
          "\\[.*[^()\\[\\]{}<>].*]|\\\\[dwspS]|\\{\\w|\\w(\\)|[*+]\\w)[*+]" // [ab] \d {5} (ab)*
              // a*b*
              + "|\\w(, ?|[|/~−—]|\\.\\.+)\\w|'\\w'|[ !]-~|\\d-\\d\\d(?!-)" // a,b a..z 'a' !-~ 1-10
              + "|lower|upper|letter|digit");

  private final Lexer in;
  private final List<List<Variable>> subjects = new ArrayList<>();
  private boolean listed;

  private FactParser(Lexer in) {
    this.in = in;
  }

  static void parse(Lexer in, Layout layout) {
    FactParser parser = new FactParser(in);
    do {
      parser.subject(layout);
    } while (!in.peek(0).is("is") && !in.peek(0).is("has"));
    boolean has = false;
    do {
      has = in.accept("has") || (!in.accept("is") && has);
      if (has) {
        parser.marks();
      } else {
        parser.fact();
      }
    } while (in.accept(",") || in.accept("and"));
    if (!in.at(Lexer.Kind.END)) {
      throw in.expected("a comma or the end", "u v is simple, connected");
    }
  }

  private void subject(Layout layout) {
    List<Variable> places = in.at(Lexer.Kind.NAME) ? layout.places(in.peek(0).text()) : List.of();
    if (places.isEmpty()) {
      throw in.expected("a name from the layout", "a is distinct, and start prose with #");
    }
    in.take();
    subjects.add(places);
    listed |= in.accept(",");
  }

  private void fact() {
    in.accept(in.peek(0).is("an") ? "an" : "a");
    Lexer.Token word = in.take();
    switch (word.kind() == Lexer.Kind.NAME ? word.text() : "") {
      case "string", "line" -> text(word.is("line") ? Variable.Kind.LINE : Variable.Kind.STRING);
      case "like" -> patterns();
      case "one" -> words();
      case "real" -> real();
      case "prime" -> each(variable -> variable.primeLine = in.line);
      case "distinct" -> {
        if (listed) {
          throw in.error("this may mean each name or the tuples; drop the comma, or use two lines");
        }
        group(subjects).add(in.line, Fact.Property.DISTINCT);
      }
      case "sorted" -> {
        if (!listed
            && subjects.size() > 1
            && subjects.get(0).get(0).row == subjects.get(1).get(0).row) {
          throw in.error(
              "this may mean each name or the tuples; write x, y for each, and sort tuples in a Generator.java");
        }
        single(in.accept("down") ? Fact.Property.SORTED_DOWN : Fact.Property.SORTED);
      }
      case "permutation" -> single(Fact.Property.PERMUTATION, Fact.Property.DISTINCT);
      case "tree" -> {
        if (subjects.size() == 1 && subjects.get(0).get(0).scope.kind == Scope.Kind.ARRAY) {
          single(Fact.Property.PARENTS);
        } else {
          graph(Fact.Property.TREE, Fact.Property.ACYCLIC, Fact.Property.CONNECTED);
        }
      }
      case "simple", "connected", "directed", "acyclic" ->
          graph(Fact.Property.valueOf(word.text().toUpperCase(Locale.ROOT)));
      default ->
          throw in.line.error(word.column(), "'" + word.text() + "' is no fact; use " + FACTS);
    }
  }

  private void each(Consumer<Variable> change) {
    subjects.forEach(places -> places.forEach(change));
  }

  private void setKind(Variable.Kind kind, Consumer<Variable> change) {
    each(
        variable -> {
          if (variable.kindLine != null) {
            throw in.line.error(
                0,
                variable.name + " has its kind from " + variable.kindLine + "; keep one of them");
          }
          variable.kind = kind;
          variable.kindLine = in.line;
          change.accept(variable);
        });
  }

  private void text(Variable.Kind kind) {
    in.expect("of", "s is string of \"a-z\"");
    if (!in.at(Lexer.Kind.TEXT) || in.peek(0).text().isBlank()) {
      throw in.expected("its characters in quotes", "s is string of \"a-z\"");
    } else if (kind == Variable.Kind.STRING && StringUtils.containsWhitespace(in.peek(0).text())) {
      throw in.error("a string is one token; drop the space, or write 'line of'");
    } else if (NOT_PLAIN.matcher(in.peek(0).text()).find()) {
      throw in.error(
          "this may be a pattern or the characters themselves; write it like \"a-z0-9\","
              + " or with signs last, like \"a-z0-9,[]\"");
    }
    int[] letters = letters(in.peek(0).text(), in);
    in.take();
    setKind(
        kind,
        variable -> {
          // 'has' may have come first.
          int[] usual =
              IntStream.of(letters)
                  .filter(letter -> !ArrayUtils.contains(variable.letters, letter))
                  .toArray();
          variable.letters = ArrayUtils.addAll(usual, variable.letters);
          variable.usualLetters = usual.length;
        });
  }

  /** The characters that a text such as a-z0-9 stands for. */
  static int[] letters(String text, Lexer in) {
    int[] written = text.replace('–', '-').codePoints().toArray();
    Set<Integer> letters = new LinkedHashSet<>();
    for (int i = 0; i < written.length; i++) {
      int from = written[i];
      if (i + 2 < written.length
          && written[i + 1] == '-'
          && Character.isLetterOrDigit(from)
          && Character.isLetterOrDigit(written[i + 2])) {
        i += 2;
      }
      if (written[i] < from
          || !IntStream.range(from, written[i]).allMatch(Character::isLetterOrDigit)) {
        throw in.error("a range runs backwards or across signs; write it like \"a-zA-Z0-9\"");
      }
      IntStream.rangeClosed(from, written[i]).forEach(letters::add);
    }
    return letters.stream().mapToInt(letter -> letter).toArray();
  }

  private void patterns() {
    List<TokenPattern> patterns = new ArrayList<>();
    do {
      patterns.add(TokenPattern.parse(in));
    } while (in.at(Lexer.Kind.TEXT));
    setKind(
        Variable.Kind.STRING,
        variable -> {
          variable.patterns = patterns;
          variable.letters =
              patterns.stream()
                  .flatMap(pattern -> pattern.places().stream())
                  .flatMapToInt(IntStream::of)
                  .distinct()
                  .toArray();
          variable.usualLetters = variable.letters.length;
        });
  }

  private void marks() {
    String example = "row has one \"A\"";
    in.expect("one", example);
    do {
      if (!in.at(Lexer.Kind.TEXT) || !in.peek(0).text().matches("\\S")) {
        throw in.expected("one character in quotes", example);
      }
      int mark = in.take().text().codePointAt(0);
      for (List<Variable> places : subjects) {
        group(List.of(places), true).add(in.line, Fact.Property.HAS_ONE);
        Variable variable = places.get(0);
        int place = ArrayUtils.indexOf(variable.letters, mark);
        variable.usualLetters -= place >= 0 && place < variable.usualLetters ? 1 : 0;
        variable.letters = ArrayUtils.add(ArrayUtils.removeElement(variable.letters, mark), mark);
      }
    } while (in.at(Lexer.Kind.TEXT));
  }

  private void words() {
    String example = "op is one of \"add\" \"del\"";
    in.expect("of", example);
    Set<String> words = new LinkedHashSet<>();
    do {
      words.add(Layout.word(in, example));
    } while ((in.peek(1).kind() != Lexer.Kind.NAME && in.accept(","))
        || !(in.at(Lexer.Kind.END) || in.peek(0).is(",")));
    if (words.size() == 1 && words.iterator().next().matches("\\w-\\w|\\[.+]")) {
      throw in.error("this may be a range or a word; write 'string of', or quote it in the layout");
    }
    setKind(Variable.Kind.WORD, variable -> variable.words = List.copyOf(words));
  }

  private void real() {
    boolean stated = in.accept("with");
    int decimals = stated ? NumberUtils.toInt(in.peek(0).text(), -1) : USUAL_DECIMALS;
    if (decimals < 0 || decimals > MOST_DECIMALS) {
      throw in.expected("a number up to " + MOST_DECIMALS, "x is real with 2 decimals");
    } else if (stated) {
      in.take();
      in.expect(in.peek(0).is("decimal") ? "decimal" : "decimals", "x is real with 2 decimals");
    }
    setKind(
        Variable.Kind.REAL,
        variable -> {
          variable.decimals = decimals;
          variable.mayHaveMoreDecimals = !stated;
        });
  }

  private void single(Fact.Property... properties) {
    subjects.forEach(places -> group(List.of(places)).add(in.line, properties));
  }

  private void graph(Fact.Property... properties) {
    if (subjects.size() != 2) {
      throw in.line.error(0, "an edge has two ends; name both, like u v is tree");
    }
    group(subjects).add(in.line, properties);
  }

  private Fact group(List<List<Variable>> names) {
    return group(names, false);
  }

  private Fact group(List<List<Variable>> names, boolean mayBeAlone) {
    List<Variable> variables = names.stream().flatMap(List::stream).distinct().toList();
    Scope scope = variables.get(0).scope;
    if (variables.size() != names.size()
        || variables.stream().anyMatch(one -> one.scope != scope)) {
      throw in.line.error(
          0,
          "the names stand in several groups; give those that are meant names of their own, in one repeat");
    } else if (scope.group().kind == Scope.Kind.INPUT && !mayBeAlone) {
      throw in.line.error(0, "the names are in no array or repeat; compare them, like a != b");
    }
    return Fact.about(variables);
  }
}
