package gallop.problems;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.run.Workspace;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.InProcess;
import gallop.testing.Specs;
import gallop.trial.Generator;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every problem that the kit ships, through the kit's own commands. */
@Isolated
class ProblemsTest {
  @TempDir Path temp;

  static Stream<Path> problems() {
    return Stream.concat(
        Stream.of(Folder.CHECKOUT),
        Stream.of(Folder.CHECKOUT.resolve("problems").toFile().listFiles(File::isDirectory))
            .map(File::toPath));
  }

  @ParameterizedTest
  @MethodSource("problems")
  void isBundledFitToSubmitAndSurvivesStress(Path problem) throws Exception {
    Folder copy = Folder.copyOf(problem, temp);
    copy.call("bundle", "--check").exits(0);
    Optional<Spec> spec = Spec.of(Problem.read(problem));
    assertEquals(
        problem.getFileName().toString().startsWith("xiangqi") ? 2 : 0,
        copy.call("validate").exitCode());
    copy.call("check", "--no-probe", "-j", 1).exits(0).omits("error");
    InProcess.apart(
        () -> {
          Generator generator = InProcess.generator(problem);
          Judge judge = InProcess.judge(problem);
          for (int run = 0; run < 60; run++) {
            try (Workspace workspace = new Workspace(temp.resolve("case"))) {
              Content input = generator.make(Recipe.of(1, run, true), workspace).input().content();
              assertEquals("", spec.isPresent() ? Specs.fault(spec.get(), input.head()) : "");
              assertEquals(
                  Outcome.ACCEPTED, judge.judge(input, Optional.empty(), workspace).outcome());
            }
          }
          return null;
        });
  }

  @Test
  void theCirculatingSolutionPassesTheSampleAndIsCaught() throws IOException {
    Folder copy =
        Folder.copyOf(Folder.CHECKOUT, temp).solution(Folder.FIXTURES.resolve("Circulating.java"));
    copy.call("test", "--case", "sample-1").exits(0);
    Call stress = copy.call("stress", "--runs", 5000, "--seed", 7, "-j", 1, "--json").verdict("WA");
    assertTrue(
        stress.failingInput().lines().anyMatch(Set.of("1 1", "2 2")::contains), stress::toString);
  }
}
