package gallop.statement;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import gallop.problem.SetupException;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One problem, as pages have it and as browsers copy it. */
class FormsTest {
  private static final String SPEC = "N / A[N] / 1 <= N <= 2*10^5 / 1 <= A <= 10^9";
  private static final List<Sample> SAMPLES = List.of(new Sample("2\n1 2\n", "3\n"));
  private static final String COPIED_SAMPLE =
      "Sample Input 1\nCopy\n2\n1 2\nSample Output 1\nCopy\n3\n";

  /** In a text, ~ is a space that ends a line, and Z is a zero-width space. */
  enum Form {
    MARKDOWN(
        """
        ## Constraints
        - $1 \\leq N \\leq 2 \\times 10^5$
        - $1 \\leq A\\_i &lt;= 10^{9}$<br>
        ## Input
        > $N$
        >
        > $A_1$ $\\ldots$ $A_N$
        ## Output
        ```input1
        2
        1 2
        ```
        ```output1
        3
        ```
        Another output would be:
        ```output1
        03
        ```
        """),
    TYPED(
        """
        Input:
        The first line has N. The second has A_1, A_2, ..., A_N.
        Constraints:
        1 <= N <= 2*10^5
        1 <= A_i <= 10^9
        Example:
        Input:
        2
        1 2

        Output:
        3

        Then the rest of the page.
        """),
    PAGE_IN_TWO_LANGUAGES(
        """
        <html><h3>制約</h3><p><var>1 \\le N \\le 7</var></p><h3>入力例 1</h3><pre>2
        1 2</pre><h3>出力例 1</h3><pre>3</pre>
        <h3>Problem Statement</h3><h3>Constraints</h3><ul><li><var>1 \\le N \\le 2 \\times 10^5</var>
        <li><span class="katex"><math><annotation>1 \\le A_i \\le 10^9</annotation></math><span>1≤Ai</span></span></ul>
        <h3>Input</h3><pre><var>N</var>
        <var>A_1</var> <var>\\dots</var> <var>A_N</var></pre>
        <h3>Sample Input 1 <span>Copy</span></h3><pre>2
        1 2
        </pre><h3>Sample Output 1</h3><pre>3
        </pre><p>It is 3.</p>
        """),
    PAGE_IN_PROSE(
        """
        <html><div>input</div>standard input<div>output</div>standard output<p>Add them.</p>
        <div>Input</div><p>The first line contains $$$N$$$ ($$$1 \\le N \\le 2 \\cdot 10^5$$$) — the size.
        <p>The second line contains <span class="tex-span"><i>N</i></span> integers <span class="MathJax">Ai</span>
        <script type="math/tex">A_i</script> (<span class="tex-span">1 ≤ <i>A</i><sub>i</sub> ≤ 10<sup>9</sup></span>).
        <div>Output</div><div>Example</div><div>Input</div><pre><div>2</div><div>1 2</div></pre>
        <div>Output</div><pre>3<br></pre>
        """),
    PAGE_WITH_A_TABLE(
        """
        <html><h2>Input</h2><p>A line with $N$, and one with $A_1, \\ldots, A_N$, where
        $1 \\le N \\le 2 \\cdot 10^5$ and $1 \\le A_i \\le 10^9$.</p><h2>Output</h2>
        <table><tr><th>Sample Input 1<th>Sample Output 1<tr><td><pre>2
        1 2</pre><td><pre>3</pre></table>
        """),
    CHINESE(
        """
        【输入】
        第一行一个整数N（1≤N≤2×10^5）。
        第二行N个整数A_i，1≤A_i≤10^9。
        【输出】
        【输入样例】
        2
        1 2
        【输出样例】
        3
        【来源】
        """),
    COPIED(
        """
        Constraints
        1≤N≤2×10~
        5
        ~
        1≤A~
        i
        Z
         ≤10~
        9
        ~
        Input
        N
        A~
        1
        Z
        ~~
        …~
        A~
        N
        Z
        ~
        Output
        """
            + COPIED_SAMPLE
            + "We have~\n1+2=3.\n"),
    COPIED_BY_CHROME(
        ("Constraints/1/≤/𝑁/≤/2/×/10/5/1≤N≤2×10~/5/~/1/≤/𝐴/𝑖/≤/10/9/1≤A~/i/Z/ ≤10~/9/~/Input/𝑁/N"
                    + "/𝐴/1/A~/1/Z/~~/…/…~/𝐴/𝑁/A~/N/Z/~/Output/")
                .replace('/', '\n')
            + COPIED_SAMPLE
            + "1\n+\n2\n1+2 is the sum.\n"),
    COPIED_THREE_TIMES(
        """
        Input
        The first line has an integer NNN.
        The next line has NNN integers A1,…,ANA_1,\\dots,A_NA1Z,…,ANZ.
        Output
        Constraints
        1≤N≤2⋅1051 \\le N \\le 2 \\cdot 10^51≤N≤2⋅105
        1≤Ai≤1091 \\le A_i \\le 10^91≤AiZ≤109
        Example
        Input:
        2
        1 2
        Output:
        3
        """);

    final String text;

    Form(String text) {
      this.text = text.replace('~', ' ').replace('Z', '\u200B');
    }
  }

  private static Statement read(String text) {
    return text.startsWith("<html>")
        ? Statement.ofPage("page", Jsoup.parse(text), "")
        : Statement.ofText("text", text, "");
  }

  @ParameterizedTest
  @EnumSource
  void eachGivesTheSameSamplesAndSpec(Form form) {
    for (String text : List.of(form.text, form.text.replace("\n", "\r\n"))) {
      assertEquals(SAMPLES, read(text).samples());
      assertEquals(SPEC, Drafts.of(read(text)));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"COPIED", "COPIED_BY_CHROME"})
  void aCopyThatAnEditorHasTrimmedIsRefused(Form form) {
    String trimmed = form.text.replaceAll(" +\n", "\n");
    String message = assertThrows(SetupException.class, () -> read(trimmed)).getMessage();
    assertTrue(message.contains("has lost the spaces"), message);
  }

  @Test
  void aPowerThatCopyingHasFlattenedIsNotGuessed() {
    for (Form form : List.of(Form.TYPED, Form.MARKDOWN)) {
      String draft = Drafts.ofText(form.text.replace("10^5", "105"));
      assertTrue(draft.startsWith("# Not finished: copying has flattened the powers"), draft);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2 \n3 4 \n5", "Yes \nNo \nYes", "Case 1: 5\n\nCase 2: 6", "#.\n\n.#"})
  void anAnswerInPlainTextKeepsAllItsLines(String answer) {
    String text = "Sample Input\n1\nSample Output\n" + answer + "\n\nSubmit\n";
    assertEquals(List.of(new Sample("1\n", answer + "\n")), read(text).samples());
  }

  @Test
  void anAnswerInPlainTextEndsWhereItsExplanationStarts() {
    String text = "𝑁\nSample Input 1\n1\nSample Output 1\nYes\nNo\nNote that this is all.\n";
    assertEquals(List.of(new Sample("1\n", "Yes\nNo\n")), read(text).samples());
    Statement unclear =
        read(text + "Sample Input 2\n0\nSample Output 2\nThe output may be empty.\n");
    assertEquals(1, unclear.samples().size());
    assertEquals(2, unclear.sampleCount());
  }

  @Test
  void aFormulaThatStartsAnExplanationIsNeverPartOfTheAnswer() {
    String head = "Sample Input 1\n3\nSample Output 1\n";
    for (String formula : List.of("A=(1,2,3).", "3!=6", "5<6.", "For n=3: f(n)=6")) {
      assertEquals(List.of(), read(head + "6\n" + formula + "\n").samples(), formula);
    }
    String fractions = "2\n1\n\u200B\n + \n3\n1\n\u200B\n \n5\n\u200B\n =6.\n";
    assertEquals(List.of(new Sample("3\n", "6\n")), read(head + "6\n" + fractions).samples());
    assertEquals(List.of(new Sample("3\n", "x=1\ny=2\n")), read(head + "x=1\ny=2\n").samples());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          Time Limit: 2.5 sec / Memory Limit: 1024 MiB                        ¦ {time-limit=2.5s, memory-limit=1024MB}
          time limit per test 1 second, memory limit per test 256 megabytes   ¦ {time-limit=1s, memory-limit=256MB}
          时间限制: 1000 ms 内存限制: 65536 KB                                ¦ {time-limit=1000ms, memory-limit=65536KB}
          Its absolute or relative error must be at most $10^{-6}$.           ¦ {float-tolerance=1e-6}
          The absolute error may be $0.001$.                                  ¦ {float-absolute-tolerance=0.001}
          The relative error may be $10^{-9}$.                                ¦ {float-relative-tolerance=1e-9}
          You can print each letter in any case.                              ¦ {ignore-case=true}
          In any case, print YES.                                             ¦ {}
          Print a line break in any case.                                     ¦ {}
          Time limit: 1 minute                                                ¦ {}
          Read the file cows.in, and write the file cows.out.                 ¦ {input-file=cows.in, output-file=cows.out}
          This is an interactive problem.                                     ¦ {requires=interactor}
          The time limit for this problem is 4s.                              ¦ {time-limit=4s}
          * **Time limit:** 1.00 s                                            ¦ {time-limit=1s}
          时间限制：C/C++ 2秒                                                 ¦ {time-limit=2s}
          The race has a time limit of 300 seconds.                           ¦ {}
          At first the memory limit was 2GB.                                  ¦ {}
          总时间限制在 120s 以内                                              ¦ {}
          The checker is case-insensitive.                                    ¦ {ignore-case=true}
          The checker is not case-insensitive.                                ¦ {}
          Print the names in case-insensitive order.                          ¦ {}
          You may not print the letters in any case.                          ¦ {}
          The absolute error may be $0.01$, or the relative one $10^{-9}$.    ¦ {}
          The absolute and the relative error must both be under $0.01$.      ¦ {}
          Print $10^{-6}$ times the sum.                                      ¦ {}
          """)
  void whatIsSaidOfJudgingBecomesSettings(String sentence, String settings) {
    assertEquals(settings, new Judging(read("Output\n" + sentence)).settings().toString());
  }

  @Test
  void aSavedPageKnowsItsJudge() {
    String comment = "<html><!-- saved from url=(0030)https://cses.fi/problemset/task/1 -->";
    assertEquals(Map.of("judge", "cses"), new Judging(read(comment)).settings());
    assertEquals(
        Map.of("judge", "codeforces"),
        new Judging(read("<html><title>A - Codeforces</title>")).settings());
    assertEquals(
        Map.of(), new Judging(read("<html><a href=https://cses.fi/>from CSES</a>")).settings());
  }

  @Property(tries = 300, seed = "27")
  void aDamagedStatementGivesASpecThatItsSamplesKeepOrNone(@ForAll Form form, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(form.text);
    for (int edit = 0; edit < 3; edit++) {
      int at = random.nextInt(text.length());
      int from = random.nextInt(text.length());
      String piece = text.substring(from, Math.min(text.length(), from + random.nextInt(9)));
      text.replace(at, at + random.nextInt(4), piece);
    }
    Statement statement = read(text.toString());
    Draft draft = Draft.of(statement, new Judging(statement), statement.samples());
    if (!draft.isFinished()) {
      assertTrue(draft.text().lines().allMatch(line -> line.startsWith("#")), draft.text());
      return;
    }
    Spec spec = new Spec("input.spec", draft.text(), List.of());
    for (Sample sample : statement.samples()) {
      assertFalse(spec.read(Content.of(sample.input())).violation().isPresent(), draft.text());
    }
  }
}
