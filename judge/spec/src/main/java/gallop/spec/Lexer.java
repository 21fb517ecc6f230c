package gallop.spec;

import gallop.problem.SetupException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The tokens of one line, with a statement's LaTeX, Markdown and Unicode signs made plain. */
final class Lexer {
  enum Kind {
    NUMBER,
    NAME,
    TEXT,
    SIGN,
    END
  }

  record Token(Kind kind, String text, int column) {
    boolean is(String word) {
      return kind != Kind.TEXT && text.equals(word);
    }

    boolean isRelation() {
      return kind == Kind.SIGN && List.of("<", "<=", "=", "!=", ">=", ">").contains(text);
    }
  }

  private static final int MOST_TOKENS = 400;
  private static final int MOST_DIGITS = 40;
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<number>\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,2}(?!\\d))?)|(?<name>[a-zA-Z][a-zA-Z0-9]*)"
              + "|[\"“”](?<text>[^\"“”]*)[\"“”]|(?<power>["
              + SUPERSCRIPTS
              + "]+)|#.*|(?<=\\d ?)~ ?[1-9a-zA-Z]|\\{,}|\\\\[a-zA-Z]+|\\\\.|[<>=!]=|=>|\\.\\.+|\\*\\*|&&|\\S");
  private static final Pattern BULLET = Pattern.compile("\\s*(?:[*•]|-(?=\\s+(?:[$`]|\\\\\\(|-)))");

  // Words in quotes match first, and so stay as they are.
  private static final Pattern FULL_WIDTH =
      Pattern.compile("(\"[^\"]*\")|[\\uFF01-\\uFF5E\\u3000\\x{1D400}-\\x{1D7FF}ℎ]");

  // Each row is a plain token and then its other spellings. Those of the last row are dropped.
  private static final Map<String, String> SPELLINGS =
      spellings(
          "<= ≤ ⩽ ≦ \\le \\leq \\leqslant \\leqq",
          ">= ≥ ⩾ ≧ \\ge \\geq \\geqslant \\geqq",
          "< \\lt",
          "> \\gt",
          "= ==",
          "!= ≠ \\ne \\neq",
          "* × · ⋅ ∗ \\cdot \\times \\*",
          "- − –",
          "% \\% \\bmod \\mod",
          "^ **",
          "( { ⌊ \\lfloor \\{ \\lbrace",
          ") } ⌋ \\rfloor \\} \\rbrace",
          "| ∣ \\vert \\mid \\lvert \\rvert",
          "_ \\_",
          "; &&",
          ".. ... … ⋯ \\dots \\ldots \\cdots \\dotsc",
          "∈ \\in",
          "=> ⇒ ⟹ \\implies \\Rightarrow",
          ", 、",
          "+",
          "/",
          ":",
          "[",
          "]",
          ". 。",
          "frac \\frac \\dfrac",
          "min \\min",
          "max \\max",
          "sum ∑ Σ \\sum",
          " $ ` ~ ᵢ {,} \\( \\) \\, \\; \\! \\\\ \\left \\right \\limits \\displaystyle \\mathrm"
              + " \\mathit \\text \\quad \\qquad \\:");

  final SpecLine line;
  private final List<Token> tokens = new ArrayList<>();
  private int next;

  Lexer(SpecLine line) {
    this.line = line;
    String text = FULL_WIDTH.matcher(line.text()).replaceAll(Lexer::narrow);
    Matcher bullet = BULLET.matcher(text);
    Matcher match = TOKEN.matcher(text);
    match.region(bullet.lookingAt() ? bullet.end() : 0, text.length());
    while (match.find()) {
      add(match, match.start() + 1);
      if (tokens.size() > MOST_TOKENS) {
        throw line.error(match.start() + 1, "the line is too long; split it");
      }
    }
    if (line.text().matches("\\s*[-–] .*") && !bullet.lookingAt()) {
      throw error("the - may be a bullet or a minus; delete it, or the space after it");
    }
    while (!tokens.isEmpty()
        && Stream.of(".", ",", ";").anyMatch(tokens.get(tokens.size() - 1)::is)) {
      tokens.remove(tokens.size() - 1);
    }
    tokens.add(new Token(Kind.END, "", line.text().stripTrailing().length() + 1));
  }

  private static String narrow(MatchResult wide) {
    return Matcher.quoteReplacement(
        wide.group(1) != null
            ? wide.group()
            : Normalizer.normalize(wide.group(), Normalizer.Form.NFKC));
  }

  private static Map<String, String> spellings(String... rows) {
    Map<String, String> plain = new HashMap<>(Map.of("\\ ", ""));
    for (String row : rows) {
      String[] words = row.split(" ", -1);
      for (String word : words) {
        plain.put(word, words[0]);
      }
    }
    return plain;
  }

  private void add(Matcher match, int column) {
    String text = match.group();
    if (match.group("number") != null) {
      if (text.length() > MOST_DIGITS) {
        throw line.error(column, "the number is too long; values have 64 bits");
      }
      tokens.add(new Token(Kind.NUMBER, text, column));
    } else if (match.group("name") != null) {
      tokens.add(new Token(Kind.NAME, text, column));
    } else if (match.group("text") != null) {
      tokens.add(new Token(Kind.TEXT, match.group("text"), column));
    } else if (match.group("power") != null) {
      tokens.add(new Token(Kind.SIGN, "^", column));
      String digits = StringUtils.replaceChars(text, SUPERSCRIPTS, "0123456789");
      tokens.add(new Token(Kind.NUMBER, StringUtils.left(digits, MOST_DIGITS), column));
    } else if (SPELLINGS.containsKey(text)) {
      String plain = SPELLINGS.get(text);
      if (!plain.isEmpty()) {
        tokens.add(new Token(StringUtils.isAlpha(plain) ? Kind.NAME : Kind.SIGN, plain, column));
      }
    } else if (!text.startsWith("#")) {
      throw line.error(
          column,
          switch (text) {
            case "\"", "“", "”", "'" -> "a quote stands alone; put words and letters \"like this\"";
            case "\uFFFD", "?" ->
                "a sign is unreadable; type it in ASCII, or save the file as UTF-8";
            default -> text + " means nothing here; use plain signs, or start a comment with #";
          });
    }
  }

  /** The whole line in plain signs, spaced in one way, such as "1 <= a_i, b_(i+1) <= 2*10^5". */
  String plain() {
    StringBuilder plain = new StringBuilder();
    Token last = tokens.get(tokens.size() - 1);
    for (Token token : tokens.subList(0, tokens.size() - 1)) {
      // The gaps in "5 k" and "200, 000" decide how those are read, so they stay as they are.
      boolean gap = token.column() > last.column() + last.text().length();
      boolean inNumber = !gap && token.kind() == Kind.NUMBER && plain.toString().matches(".*\\d,");
      boolean apart =
          token.isRelation()
              || last.isRelation()
              || last.is(";")
              || last.is(":")
              || (last.is(",") && !(inNumber && token.text().length() == 3))
              || (gap && token.kind() != Kind.SIGN && last.text().matches(".*[\\w)\\]]"))
              || (token.kind() == Kind.TEXT && !last.is("("));
      plain.append(apart && !last.is("_") ? " " : "");
      plain.append(token.kind() == Kind.TEXT ? '"' + token.text() + '"' : token.text());
      last = token;
    }
    return plain.toString().replaceAll("([_^])\\((\\d+|[A-Za-z]+)\\)(?!\\w)", "$1$2").strip();
  }

  /** Whether any token that is still to come passes the test. */
  boolean hasAhead(Predicate<Token> test) {
    for (int i = next; i < tokens.size(); i++) {
      if (test.test(tokens.get(i))) {
        return true;
      }
    }
    return false;
  }

  /** Looks ahead without taking a token. 0 is the next one, and -1 the one just taken. */
  Token peek(int ahead) {
    return tokens.get(Math.min(next + ahead, tokens.size() - 1));
  }

  boolean at(Kind kind) {
    return peek(0).kind() == kind;
  }

  Token take() {
    Token token = peek(0);
    next += at(Kind.END) ? 0 : 1;
    return token;
  }

  boolean accept(String word) {
    boolean there = peek(0).is(word);
    next += there ? 1 : 0;
    return there;
  }

  void expect(String word, String example) {
    if (!accept(word)) {
      throw expected("'" + word + "'", example);
    }
  }

  SetupException expected(String what, String example) {
    String found = at(Kind.END) ? "the line ends" : "'" + peek(0).text() + "' stands";
    return error(found + " where " + what + " should be; write it like " + example);
  }

  /** An error at the next token. */
  SetupException error(String causeAndRemedy) {
    return line.error(peek(0).column(), causeAndRemedy);
  }
}
