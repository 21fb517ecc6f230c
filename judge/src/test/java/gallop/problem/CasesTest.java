package gallop.problem;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CasesTest {
  @TempDir Path temp;

  private Cases find(String... files) throws IOException {
    Folder folder = new Folder(temp);
    for (String file : files) {
      folder.with(file, "");
    }
    return Cases.find(temp);
  }

  @Test
  void namesComeInNaturalOrder() throws IOException {
    Cases cases =
        find(
            "10.in",
            "2.in",
            "b/a10.in",
            "b/a9.in",
            "002x.in",
            "99999999999999999999.in",
            ".hidden.in",
            "Reference.java");
    assertEquals(
        List.of("2", "002x", "10", "99999999999999999999", "b/a9", "b/a10"),
        cases.all().stream().map(Case::name).toList());
  }

  @Test
  void whatIsLeftOutIsNamed() throws IOException {
    Cases cases = find("1.in", "1.ans", "1.out", "2.in.txt", "3.ans", "notes.txt");
    assertEquals(
        List.of(new Case("1", temp.resolve("1.in"), Optional.of(temp.resolve("1.ans")))),
        cases.all());
    assertEquals(3, cases.warnings().size(), cases::toString);
  }

  @Test
  void aLoopOfLinksIsHarmlessAndABrokenLinkIsNot() throws IOException {
    Files.createSymbolicLink(temp.resolve("loop"), temp);
    assertEquals(1, find("1.in").all().size());
    Files.createSymbolicLink(temp.resolve("2.in"), temp.resolve("gone"));
    assertThrows(SetupException.class, this::find);
  }

  @Test
  void twoFilesForOneCaseAreAnError() {
    assertThrows(SetupException.class, () -> find("a-1.in", "a.in1"));
  }
}
