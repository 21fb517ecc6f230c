package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.StringTokenizer;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each generator's header states the size of the smallest input that shows its problem's bug. */
class PlantedBugsTest {
  @TempDir Path temp;

  static Stream<String> bugs() {
    return Stream.of(Folder.FIXTURES.resolve("planted").toFile().list()).sorted();
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void isFoundAndShrunkToTheFewestElements(String bug) throws IOException {
    Folder folder = Folder.copyOf(Folder.FIXTURES.resolve("planted/" + bug), temp);
    Call call =
        folder
            .call(
                "stress", "--seed", 1, "--runs", 100_000, "--shrink-time", "1m", "-j", 1, "--json")
            .verdict("WA")
            .mode("warm");
    int tokens = new StringTokenizer(call.failingInput()).countTokens();
    assertTrue(
        folder.read("tests/Generator.java").contains("has " + tokens + " tokens"), call::toString);
  }
}
