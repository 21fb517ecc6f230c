package gallop.run;

import gallop.problem.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A folder for the files of one case. It is made on first use: most warm runs need none. */
public final class Workspace implements AutoCloseable {
  private final Path folder;
  private int names;

  public Workspace(Path folder) {
    this.folder = folder;
  }

  /** A path in this folder that nothing else has. */
  public synchronized Path newPath(String name) throws IOException {
    if (names++ == 0) {
      Files.createDirectory(folder);
    }
    return folder.resolve(names + "-" + name);
  }

  public Path newFolder(String name) throws IOException {
    return Files.createDirectory(newPath(name));
  }

  public Path fileOf(Content content, String name) throws IOException {
    return content.asFile(newPath(name));
  }

  @Override
  public synchronized void close() {
    if (names > 0) {
      // What a program has made undeletable is left to the sweep at the end.
      FileUtils.deleteQuietly(folder.toFile());
    }
  }
}
