package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.comparator.LastModifiedFileComparator;
import org.apache.commons.lang3.ArrayUtils;

/** The place of one compiled program in the user's cache, which keeps those used last. */
final class BinaryCache {
  private static final int MOST_FILES = 50;

  final Path entry;
  // Where to compile to, so that no other command sees half a program.
  final Path draft;

  /** With no cache that can be written, the program lasts as long as the scratch folder. */
  BinaryCache(Scratch scratch, List<String> compiler, Content text) throws IOException {
    String root = System.getProperty("gallop.cache", "");
    File cache = new File(root, "programs").getAbsoluteFile();
    boolean usable = !root.isEmpty() && (cache.mkdirs() || cache.canWrite());
    Path folder = usable ? cache.toPath() : Files.createDirectory(scratch.newPath(""));
    byte[] key = ArrayUtils.addAll(text.bytes(), compiler.toString().getBytes(UTF_8));
    entry = folder.resolve(UUID.nameUUIDFromBytes(key) + ".exe");
    draft = folder.resolve(ProcessHandle.current().pid() + "-" + System.nanoTime() + ".exe");
  }

  /** Touches the entry, as it is about to be used. */
  boolean isHit() {
    return entry.toFile().setLastModified(System.currentTimeMillis());
  }

  /** Makes the draft the entry if it can, and returns where the program is now. */
  Path keep() {
    Stream.of(entry.getParent().toFile().listFiles())
        .sorted(LastModifiedFileComparator.LASTMODIFIED_REVERSE)
        .skip(MOST_FILES)
        .forEach(FileUtils::deleteQuietly);
    return draft.toFile().renameTo(entry.toFile()) ? entry : draft;
  }
}
