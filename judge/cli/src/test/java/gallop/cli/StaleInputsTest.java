package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaleInputsTest {
  @TempDir Path temp;
  private Folder sum;

  /** The solution crashes on each saved input, which has one number too few. */
  @BeforeEach
  void makeProblem() throws IOException {
    sum =
        Folder.sum(temp)
            .without("tests/Generator.java")
            .with("tests/input.spec", "a b\na = 1\nb = 2\n")
            .with("tests/probe/b1beb0.in", "1\n")
            .with("tests/stress/3fa9c1-2.in", "1\n")
            .with("tests/stress/3fa9c1-2.ans", "1\n")
            .with("tests/generated/aac622.in", "1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "probe", "gen", "stress", "test", "validate"})
  void savedInputsThatBreakTheSpecAreSetAsideAndKept(String command) throws IOException {
    int files = sum.files().size();
    Call call = command.equals("stress") ? sum.call(command, "--runs", 1) : sum.call(command);
    assertEquals(3, StringUtils.countMatches(call.exits(0).err(), "set aside"), call::toString);
    assertEquals(files, sum.files().size());
  }

  @Test
  void aCaseOfTheUsersOwnIsStillAnErrorAndPutsTheSpecInDoubt() throws IOException {
    sum.with("tests/probe/mine.in", "5 5\n").call("gen").refuses("mine.in:1: a = 5 breaks");
    sum.call("test").exits(2).omits("set aside");
  }
}
