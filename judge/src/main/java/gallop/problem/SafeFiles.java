package gallop.problem;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;

/** Writes into a user's folder so that no file is ever seen half written, or lost by accident. */
public final class SafeFiles {
  public static final FileAttribute<?> OWNER_ONLY =
      PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));

  private SafeFiles() {}

  /** Makes the file unless something has its name already, and returns whether it did. */
  public static boolean create(Path file, InputStream content) throws IOException {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    Path folder = file.toAbsolutePath().getParent();
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = draft(file);
    try {
      write(draft, content, file);
      Files.move(draft, file);
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  public static boolean create(Path file, byte[] content) throws IOException {
    return create(file, new ByteArrayInputStream(content));
  }

  /** Swaps the content that was read for new, in one step. Links and permissions stay. */
  public static void replace(Path file, byte[] read, byte[] content) throws IOException {
    Path real = file.toRealPath();
    if (!Files.isWritable(real)) {
      throw new AccessDeniedException(file.toString());
    }
    Path draft = draft(real);
    try {
      write(draft, new ByteArrayInputStream(content), file);
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(real));
      if (!Arrays.equals(read, Files.readAllBytes(real))) {
        throw new SetupException(file, "was saved meanwhile, and is left as it is; try again");
      }
      Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static Path draft(Path file) {
    return file.resolveSibling(
        ".gallop-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
  }

  /** A failure names the file that the user knows, not its draft. */
  private static void write(Path draft, InputStream content, Path file) throws IOException {
    try {
      Files.copy(content, draft);
    } catch (AccessDeniedException e) {
      throw new AccessDeniedException(file.toString());
    } catch (IOException e) {
      String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
      throw new FileSystemException(file.toString(), null, reason);
    }
  }
}
