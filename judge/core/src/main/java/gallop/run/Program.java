package gallop.run;

import gallop.problem.Content;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A program that is ready to run: as a fresh process, or warm inside a stress worker. */
public interface Program {
  /** Runs it once. Files that the result refers to last as long as the workspace. */
  Execution run(List<String> arguments, Content input, Limits limits, Workspace workspace)
      throws IOException, InterruptedException;

  /** A path at which its next run finds the content. */
  default Path fileOf(Content content, String name, Workspace workspace) throws IOException {
    return workspace.fileOf(content, name);
  }
}
