package gallop.cli;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An interactive problem under 'stress' and 'run'. The core's tests hold who gets the blame. */
class InteractiveTest {
  private Folder game;

  @BeforeEach
  void makeProblem(@TempDir Path temp) throws IOException {
    game = Folder.copyOf(Folder.FIXTURES.resolve("guess"), temp).settings("time-limit = 1m");
  }

  @Test
  void stressPassesARightSolutionAndFindsAWrongOne() throws IOException {
    game.call("stress", "--runs", 3, "-j", 1, "--json").verdict("AC").mode("warm");
    game.with("Main.java", game.read("Main.java").replace("low = 1;", "low = 500_001;"))
        .call("stress", "--runs", 40, "--seed", 1, "-j", 1, "--shrink-time", "1m", "--json")
        .verdict("WA")
        .says("\"input\":\"1\\n\"");
  }

  @Test
  void runOnACaseHoldsTheDialogue() throws IOException {
    game.with("tests/1.in", "37\n")
        .call("run", "--case", "1")
        .exits(0)
        .says("interactor: 1000000\nsolution:   500000\n", "AC");
  }
}
