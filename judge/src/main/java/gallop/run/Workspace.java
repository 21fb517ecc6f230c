package gallop.run;

import gallop.problem.Content;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** The temporary files of one case, which all begin with the same path. Closing it deletes them. */
public final class Workspace implements AutoCloseable {
  private final Path stem;
  private final List<Path> paths = new ArrayList<>();

  public Workspace(Path stem) {
    this.stem = stem;
  }

  /** A path that nothing else has. */
  public synchronized Path newPath(String name) {
    Path path = Path.of(stem + "-" + paths.size() + "-" + name);
    paths.add(path);
    return path;
  }

  public Path newFolder(String name) throws IOException {
    return Files.createDirectory(newPath(name));
  }

  public Path fileOf(Content content, String name) throws IOException {
    return content.asFile(newPath(name));
  }

  @Override
  public synchronized void close() {
    for (Path path : paths) {
      // A plain delete nearly always does it, at a fraction of the cost of walking a tree.
      File file = path.toFile();
      if (!file.delete() && file.exists()) {
        FileUtils.deleteQuietly(file);
      }
    }
  }
}
