package gallop.input.shrink;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.input.Generator;
import gallop.input.Input;
import gallop.input.Recipe;
import gallop.run.Workspace;
import gallop.testing.Folder;
import gallop.testing.InProcess;
import gallop.verdict.Judge;
import gallop.verdict.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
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
    Candidates.Maker maker =
        recipe -> {
          try {
            return Optional.of(generator.generate(recipe, workspace));
          } catch (Generator.FailedException e) {
            return Optional.empty();
          }
        };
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
