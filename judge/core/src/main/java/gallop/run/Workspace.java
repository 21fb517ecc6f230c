package gallop.run;

import gallop.problem.Content;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;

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

  public synchronized Path newFolder(String name) throws IOException {
    Path folder = newPath(name);
    if (!Files.isDirectory(folder)) {
      Files.createDirectory(folder);
    } else if (!PathUtils.isEmptyDirectory(folder)) {
      PathUtils.cleanDirectory(folder);
    }
    return folder;
  }

  public Path fileOf(Content content, String name) throws IOException {
    Path spare = newPath(name);
    Path file = content.asFile(spare);
    // On Windows a program gets a copy of a user's file. An editor could not replace the file
    // while it is open, and its path might not survive as an argument.
    return Platform.WINDOWS && !file.startsWith(stem.getParent())
        ? Files.copy(file, spare, StandardCopyOption.REPLACE_EXISTING)
        : file;
  }

  /**
   * Begins another case, which gets the same paths. The files and folders stay to be used again, as
   * making them anew would take longer than a warm run.
   */
  public synchronized void reuse() {
    paths.clear();
  }

  @Override
  public synchronized void close() {
    paths.forEach(Workspace::delete);
  }

  private static void delete(Path path) {
    // A plain delete nearly always does it, at a fraction of the cost of walking a tree.
    File file = path.toFile();
    if (!file.delete() && file.exists()) {
      FileUtils.deleteQuietly(file);
    }
  }
}
