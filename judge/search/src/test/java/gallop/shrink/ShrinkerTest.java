package gallop.shrink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Problem;
import gallop.run.Workspace;
import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.testing.Folder;
import gallop.testing.InProcess;
import gallop.testing.Shrinking;
import gallop.testing.Specs;
import gallop.trial.Generator;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Isolated
class ShrinkerTest {
  @TempDir Path temp;

  /** Searches as 'stress --seed 1' does, and shrinks the first failure. */
  private Input shrunk(Path folder, Candidates.Bug bug) throws Exception {
    Generator generator = InProcess.generator(folder);
    Workspace workspace = new Workspace(temp.resolve("case"));
    Candidates.Maker maker = recipe -> generator.make(recipe, workspace).made();
    return InProcess.apart(
        () -> {
          for (int run = 0; run < 100_000; run++) {
            Optional<Input> input = maker.generate(Recipe.of(1, run, true));
            if (input.isPresent() && bug.showsOn(input.get())) {
              Candidates candidates = new Candidates(input.get(), maker, bug);
              new Shrinker(candidates, Optional.empty(), 4000).shrink();
              return candidates.best();
            }
          }
          throw new AssertionError("the bug was not found");
        });
  }

  static Stream<String> planted() {
    return Stream.of(Folder.FIXTURES.resolve("planted").toFile().list()).sorted();
  }

  /** Each generator's header states the size of the smallest input that shows its problem's bug. */
  @ParameterizedTest
  @MethodSource("planted")
  void aPlantedBugIsFoundAndShrunkToTheFewestElements(String name) throws Exception {
    Path folder = Folder.FIXTURES.resolve("planted/" + name);
    Judge judge = InProcess.judge(folder);
    Workspace workspace = new Workspace(temp.resolve("judged"));
    Input input =
        shrunk(
            folder,
            next ->
                judge.judge(next.content(), Optional.empty(), workspace).verdict() == Verdict.WA);
    assertTrue(
        Files.readString(folder.resolve("tests/Generator.java"))
            .contains("has " + input.tokens() + " tokens"),
        input.content().head());
  }

  @ParameterizedTest
  @MethodSource("planted")
  void itsSpecAloneDoesAsWell(String name) throws Exception {
    Path folder = Folder.FIXTURES.resolve("planted/" + name);

    Spec spec = Spec.of(Problem.read(folder)).orElseThrow();
    Judge judge = InProcess.judge(folder);
    Workspace workspace = new Workspace(temp.resolve("judged"));
    Candidates.Bug bug =
        next -> judge.judge(next.content(), Optional.empty(), workspace).verdict() == Verdict.WA;
    Input input =
        InProcess.apart(() -> Shrinking.shrink(spec, firstFailure(spec, 0, bug), 1000, bug));
    assertTrue(
        Files.readString(folder.resolve("tests/Generator.java"))
            .contains("has " + input.tokens() + " tokens"),
        input.content().head());
  }

  private static Input firstFailure(Spec spec, int fewestTokens, Candidates.Bug bug)
      throws Exception {
    for (int run = 0; run < 100_000; run++) {
      Input input = spec.make(Specs.recipe(spec, 1, run));
      if (input.tokens() >= fewestTokens && bug.showsOn(input)) {
        return input;
      }
    }
    throw new AssertionError("the bug was not found");
  }

  private static Optional<Candidates.Bug> bug(String name) {
    return Optional.ofNullable(
        Map.<String, Candidates.Bug>of(
                "a vertex of degree 3",
                input ->
                    input
                        .content()
                        .head()
                        .lines()
                        .skip(1)
                        .flatMap(line -> Stream.of(line.split(" ")))
                        .collect(Collectors.groupingBy(end -> end, Collectors.counting()))
                        .containsValue(3L),
                "three that fall",
                input -> {
                  int[] p =
                      Stream.of(input.content().head().split("\\s+"))
                          .mapToInt(Integer::parseInt)
                          .toArray();
                  return IntStream.range(3, p.length)
                      .anyMatch(i -> p[i - 2] > p[i - 1] && p[i - 1] > p[i]);
                })
            .get(name));
  }

  /** With no guesses and a large start, only edits that know the structure get there. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '\0',
      textBlock =
          """
          n / n-1 times: u v / 1 <= u, v <= n <= 99 / u v is tree ¦ a vertex of degree 3 ¦ 4(/. .){3}
          n m / m times: u v / 1 <= u, v <= n <= 99 / 0 <= m <= 99 / u v is simple, connected ¦ a vertex of degree 3 ¦ 4 3(/. .){3}
          n / p[n] / 1 <= n <= 99 / p is permutation ¦ three that fall ¦ 3/3 2 1
          n m / n times: a[m] / 1 <= n, m <= 99 / |a| <= 9 ¦ (?s).*\\n.*-.*\\n.*-.* ¦ 2 1/-1/-1
          n m / n times: s / 1 <= n, m <= 99 / s is string of ".#" / |s| = m / s has one "A" ¦ (?s).*#A.* ¦ 1 2/#A
          t / t times: s / 1 <= t <= 99 / s is string of "a-c" / |s| <= 99 ¦ (?s).*cb.* ¦ 1/cb
          n q / a[n] / q times: 1 k or 2 l r / 1 <= n, q, a <= 99 / 1 <= k, l <= n / l < r <= n ¦ (?s).*\\n.*\\n2 .*\\n1 .* ¦ 2 2/1 1/2 1 2/1 1
          until end: x / x is real with 1 decimal / 0 <= x <= 99 ¦ (?s).*\\d\\d\\..* ¦ 10.0
          """)
  void whatASpecHasMadeShrinksToTheSmallestThatItAllows(
      String text, String failing, String smallest) throws Exception {
    Spec spec = Specs.of(text);
    Candidates.Bug bug = bug(failing).orElse(input -> input.content().head().matches(failing));
    Input input = Shrinking.shrink(spec, firstFailure(spec, 30, bug), 0, bug);
    String shrunk = input.content().head().strip().replace('\n', '/');
    assertTrue(shrunk.matches(smallest), shrunk);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          int n = 1 + r.nextInt(50); out.print(n); while (n-- > 0) out.print(" " + r.nextInt(1000)); | .* [7-9]\\d\\d.*  | 1 700
          out.print(r.nextInt(2_000_001) - 1_000_000);                                               | -?\\d+           | 0
          out.print("x"); while (r.nextInt(20) > 0) out.print(" " + r.nextInt(9));                   | .*5.*3.*         | x 5 3
          int a = r.nextInt(100); out.print(a + " " + (a + 1 + r.nextInt(100)));                     | [5-9]\\d .*      | 50 51
          """)
  void theResultIsTheSmallestThatTheGeneratorCanPrint(String body, String failing, String smallest)
      throws Exception {
    Folder folder =
        Folder.empty(temp)
            .helper("Generator", "Random r = new Random(Long.parseLong(args[0]));" + body);
    assertEquals(
        smallest,
        shrunk(folder.path(), next -> next.content().head().matches(failing)).content().head());
  }
}
