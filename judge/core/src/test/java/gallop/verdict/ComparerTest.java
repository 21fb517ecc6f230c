package gallop.verdict;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.problem.Comparison;
import gallop.problem.Content;
import gallop.problem.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparerTest {
  private static Outcome compare(String settings, String answer, String output) throws IOException {
    Comparison rules = new SettingsFile(Path.of("p"), settings).settings().comparison();
    return Comparer.compare(
        rules, Content.of(answer.translateEscapes()), Content.of(output.translateEscapes()));
  }

  @ParameterizedTest
  @CsvSource({
    "'', 5\\r\\n, 5\\n, AC",
    "'', 1 2\\n, 1 2 \\n\\n, AC",
    "'', 1 2\\n, 1 2, AC",
    "'', 5\\n, \\n5\\n, PE",
    "'', 1 2, 1  2, PE",
    "'', 1 2, 1\\t2, PE",
    "'', 1 2, 12, WA",
    "'', 5, '', WA",
    "'', YES, yes, WA",
    "'', 1.0, 1.00, WA",
    "compare=tokens, 5\\n, \\n5\\n, AC",
    "compare=exact, 5\\n, 5, WA",
    "compare=exact, 5\\n, 5\\n, AC",
    "judge=dmoj, 1 2\\n3, \\n1  2 \\n\\n 3, AC",
    "judge=dmoj, 1 2, 1\\n2, WA",
    "judge=kattis, 1 2, 1\\n2, AC",
    "judge=kattis, IMPOSSIBLE, impossible, AC",
    "judge=domjudge, IMPOSSIBLE, impossible, AC",
    "'judge=kattis\nignore-case=false', IMPOSSIBLE, impossible, WA",
    "'judge=kattis\ncompare=exact', IMPOSSIBLE, impossible, WA",
    "judge=codeforces, 1 2 3, 1\\n2\\n3, AC",
    "judge=codeforces, YES, yes, WA",
    "judge=atcoder, 5\\n, \\n5\\n, AC",
    "judge=cses, 1 2, 1\\n2, AC",
    "judge=hustoj, 1 2 3\\n, 1\\n2\\t3 \\n\\n, AC",
    "judge=hustoj, 1\\n2, 1 \\n2, AC",
    "judge=hustoj, 1 2, 1  2, PE",
    "judge=hustoj, 1 2, 1 \\n2, PE",
    "judge=hustoj, 1\\n2, 1\\n\\n2, PE",
    "judge=hustoj, 1, \\n1, PE",
    "judge=luogu, 1 2\\n, 1 2 \\n\\n, AC",
    "judge=luogu, 1 2, 1\\n2, PE",
    "judge=baekjoon, 1 2, 1\\n2, PE",
    "judge=usaco, 1 2\\n, 1 2, AC",
    "judge=usaco, 1 2\\n, 1 2 \\n, WA",
    "judge=usaco, 1\\n2\\n, 1 \\n2\\n, WA",
    "judge=usaco, 1\\n, 1\\n\\n, WA",
    "'judge=domjudge\nfloat-tolerance=0.1', inf -inf nan, Infinity -Infinity NaN, AC",
    "'judge=domjudge\nfloat-tolerance=0.1', inf, -Infinity, WA",
    "'judge=domjudge\nfloat-tolerance=0.1', 1e300, Infinity, WA",
    "judge=domjudge, inf, Infinity, WA",
    "float-tolerance=0.1, inf, Infinity, WA",
    "compare=spaces, 1 2\\n, 1 2 \\n, WA",
    "compare=spaces, 1 2\\n, 1 2, WA",
    "float-absolute-tolerance=0.5, 100.0, 100.6, WA",
    "float-absolute-tolerance=0.5, 100.0, 100.5, AC",
    "float-relative-tolerance=0.1, 0.0, 0.01, WA",
    "float-relative-tolerance=0.1, 100.0, 110, AC",
    "float-relative-tolerance=0.1, 100, 105, WA",
    "'float-tolerance=0.1\nintegers-as-floats=true', 100, 105, AC",
    "ignore-case=true, AZ, az, AC",
    "ignore-case=true, @, `, WA",
    "ignore-case=true, [, {, WA"
  })
  void layout(String settings, String answer, String output, Verdict verdict) throws IOException {
    assertEquals(verdict, compare(settings, answer, output).verdict());
  }

  @ParameterizedTest
  @CsvSource({
    "0.5, nan, WA",
    "0.5, NaN, WA",
    "0.5, Infinity, WA",
    "0.5, 0.5f, WA",
    "0.5, 0x1p-1, WA",
    "0.5, '0,5', WA",
    "0.5, 1e999999999, WA",
    "0.5, ., WA",
    "x, 0.5, WA",
    "0.5, 0.500001, AC",
    "0.5, 0.5000011, WA",
    "0.5, 5E-1, AC",
    "0.5, +.5, AC",
    "0.0, -0.0, AC",
    "-2000000.0, -2000002, AC",
    "2000000.0, 2000002.1, WA",
    "1000000000, 1000000001, WA",
    "1000000000, 1000000001.0, AC"
  })
  void realNumbers(String answer, String output, Verdict verdict) throws IOException {
    assertEquals(verdict, compare("float-tolerance = 1e-6", answer, output).verdict());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "|8\\n9|8\\n8|line 2: expected 9, found 8",
        "|0.333333|0.3333333|line 1: expected 0.333333, found 0.3333333",
        "|YES|Yes|line 1: expected YES, found Yes",
        "|1\\n2 3|1|line 2: expected 2, found the end of the output",
        "|1|1 2|line 1, token 2: expected the end of the output, found 2",
        "|1 2 3|1  2\\n"
            + "3|line 1, token 2: the tokens are right, but before 2 expected 1 space, found 2",
        "|1\\n"
            + "\\n"
            + "2|1\\n"
            + "2|line 2: the tokens are right, but before 2 expected 2 line breaks, found 1",
        "|1 2|1\\t2|line 1, token 2: the tokens are right, but before 2 expected other white space"
            + " (a tab for a space?)",
        "compare=exact|a\\nbc\\n|a\\nbc d|line 2, byte 3: expected a line break, found a space",
        "compare=exact|ab|a|line 1, byte 2: expected b, found the end of the output"
      })
  void messages(String settings, String answer, String output, String message) throws IOException {
    assertEquals(message, compare(settings == null ? "" : settings, answer, output).message());
  }

  @Test
  void aDifferenceInALongLineIsFoundWhereItIs() throws IOException {
    String line =
        IntStream.rangeClosed(1, 1_000_000)
            .mapToObj(Integer::toString)
            .collect(Collectors.joining(" "));
    Outcome outcome = compare("", line, line.replace(" 700000 ", " 7 "));
    assertEquals("line 1, token 700000: expected 700000, found 7", outcome.message());
    assertEquals(
        new Difference.Span(line.indexOf(" 700000 ") + 1, 1),
        outcome.difference().orElseThrow().found());
  }

  @Test
  void aDifferenceInALongTokenIsMarkedWhereItIs() throws IOException {
    Outcome outcome =
        compare(
            "", "0\\n" + "a".repeat(3000) + "b".repeat(50), "0\\n" + "a".repeat(3000) + "c\\r\\n");
    assertEquals("line 2: expected ..." + "b".repeat(40) + "..., found ...c", outcome.message());
    assertEquals(
        new Difference(2, new Difference.Span(3002, 50), new Difference.Span(3002, 1)),
        outcome.difference().orElseThrow());
  }

  @Test
  void aZeroByteIsNotTheEnd() throws IOException {
    assertEquals(
        "line 1, byte 2: expected a, found b", compare("compare=exact", "\0a", "\0b").message());
  }

  @Test
  void aDifferenceIsTheTokenOrTheByteThatDiffers() throws IOException {
    assertEquals(
        new Difference.Span(4, 1),
        compare("", "1\\n2 3 5\\n6", "1\\n2 4 5\\n6").difference().orElseThrow().found());
    assertEquals(
        new Difference(1, new Difference.Span(1, 1), new Difference.Span(1, 0)),
        compare("compare=exact", "abc", "a").difference().orElseThrow());
  }

  @Test
  void toleranceNeverAppliesToAPieceOfALongToken() throws IOException {
    String start = "x".repeat(Tokens.PIECE);
    assertEquals(
        Verdict.WA, compare("float-tolerance = 0.1", start + "1.00", start + "1.01").verdict());
    String zeros = "0".repeat(Tokens.PIECE - 4);
    assertEquals(
        Verdict.WA,
        compare("float-tolerance = 0.1", "1.00" + zeros + "x", "1.01" + zeros + "x").verdict());
  }

  /** Pairs of texts that mostly differ in a piece or two, with tokens around the piece size. */
  @Provide
  Arbitrary<List<String>> pairs() {
    Arbitrary<String> piece =
        Arbitraries.of(
            " ",
            " ",
            "\t",
            "\n",
            "\r\n",
            "",
            "a",
            "A",
            "7",
            "x".repeat(Tokens.PIECE - 1),
            "x".repeat(Tokens.PIECE),
            "y ".repeat(20_000));
    return Combinators.combine(piece, piece, Arbitraries.integers().between(0, 4))
        .as((a, b, roll) -> List.of(a, roll == 0 ? b : a))
        .list()
        .ofMaxSize(8)
        .map(
            both ->
                Stream.of(0, 1)
                    .map(
                        side ->
                            both.stream().map(pair -> pair.get(side)).collect(Collectors.joining()))
                    .toList());
  }

  @Property(seed = "1", tries = 1500)
  void agreesWithANaiveModel(
      @ForAll("pairs") List<String> pair, @ForAll Comparison.Mode mode, @ForAll boolean ignoreCase)
      throws IOException {
    List<String> folded =
        pair.stream().map(text -> ignoreCase ? text.toLowerCase(Locale.ROOT) : text).toList();
    boolean sameTokens =
        folded.stream().map(text -> Collections.list(new StringTokenizer(text))).distinct().count()
            == 1;
    boolean sameLines =
        folded.stream()
                .map(text -> text.stripTrailing().lines().map(String::stripTrailing).toList())
                .distinct()
                .count()
            == 1;
    boolean sameTokenLines =
        mode == Comparison.Mode.TOKEN_LINES
            && folded.stream().map(ComparerTest::tokensByLine).distinct().count() == 1;
    Verdict expected =
        switch (mode) {
          case SPACES -> folded.get(0).equals(folded.get(1)) ? Verdict.AC : Verdict.WA;
          case STRICT ->
              folded.stream().map(text -> text.replaceFirst("(?<!\\s)\n\\z", "")).distinct().count()
                      == 1
                  ? Verdict.AC
                  : Verdict.WA;
          case GAPS -> !sameTokens ? Verdict.WA : gapsPairUp(pair) ? Verdict.AC : Verdict.PE;
          case TOKEN_LINES -> sameTokenLines ? Verdict.AC : Verdict.WA;
          case EXACT -> pair.get(0).equals(pair.get(1)) ? Verdict.AC : Verdict.WA;
          case TOKENS -> sameTokens ? Verdict.AC : Verdict.WA;
          case LINES -> sameLines ? Verdict.AC : sameTokens ? Verdict.PE : Verdict.WA;
        };
    Comparison rules = new Comparison(mode, Optional.empty(), ignoreCase);
    assertEquals(
        expected,
        Comparer.compare(rules, Content.of(pair.get(0)), Content.of(pair.get(1))).verdict());
  }

  /** Takes partners off the front of each two gaps. Both must run out together. */
  private static boolean gapsPairUp(List<String> pair) {
    String[] left = pair.get(0).stripTrailing().split("\\S+");
    String[] right = pair.get(1).stripTrailing().split("\\S+");
    boolean paired = left.length == right.length;
    for (int i = 0; paired && i < left.length; i++) {
      String a = left[i];
      String b = right[i];
      while (!a.isEmpty() && !b.isEmpty()) {
        String partner = a.startsWith("\n") || b.startsWith("\n") ? "[^\n]*\n?" : "\\s";
        a = a.replaceFirst(partner, "");
        b = b.replaceFirst(partner, "");
      }
      paired = a.equals(b);
    }
    return paired;
  }

  private static List<List<Object>> tokensByLine(String text) {
    return text.lines()
        .filter(line -> !line.isBlank())
        .<List<Object>>map(line -> Collections.list(new StringTokenizer(line)))
        .toList();
  }
}
