package gallop.run;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest {
  @Test
  void aCaseSeesNothingOfTheOneBefore(@TempDir Path temp) throws IOException {
    try (Workspace workspace = new Workspace(temp.resolve("case"))) {
      for (String output : List.of("12345\n", "1\n", "", "123\n")) {
        workspace.reuse();
        assertEquals(output, Files.readString(workspace.fileOf(Content.of(output), "output")));
        Path feedback = workspace.newFolder("feedback");
        assertTrue(PathUtils.isEmptyDirectory(feedback));
        Files.writeString(feedback.resolve("judgemessage.txt"), output);
      }
    }
    assertTrue(PathUtils.isEmptyDirectory(temp));
  }
}
