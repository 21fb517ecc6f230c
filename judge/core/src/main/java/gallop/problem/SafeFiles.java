package gallop.problem;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Locale;
import org.apache.commons.io.FileSystem;
import org.apache.commons.lang3.StringUtils;

/** Writes into a user's folder so that no file is ever seen half written, or lost by accident. */
public final class SafeFiles {
  // Windows has no such permissions, and there a user's own folders are private already.
  private static final boolean HAS_PERMISSIONS =
      FileSystems.getDefault().supportedFileAttributeViews().contains("posix");

  private SafeFiles() {}

  /** For a new folder that nobody else may enter. */
  public static FileAttribute<?>[] ownerOnly() {
    return HAS_PERMISSIONS
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
        }
        : new FileAttribute<?>[0];
  }

  /** Whether this system takes the name for a device, as Windows does con and nul.txt. */
  public static boolean isReserved(String name) {
    return FileSystem.getCurrent()
        .isReservedFileName(
            StringUtils.substringBefore(name, ".").strip().toUpperCase(Locale.ROOT));
  }

  /** Makes the file unless something has its name already, and returns whether it did. */
  public static boolean create(Path file, InputStream content) throws IOException {
    for (Path name : file) {
      if (isReserved(name.toString())) {
        throw new SetupException(name, "is a name that Windows keeps for a device; choose another");
      }
    }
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
      if (HAS_PERMISSIONS) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(real));
      }
      if (!Arrays.equals(read, Files.readAllBytes(real))) {
        throw new SetupException(file, "was saved meanwhile, and is left as it is; try again");
      }
      try {
        Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
      } catch (FileSystemException e) {
        throw new SetupException(
            file, "cannot be replaced, and is left as it is; close any program that holds it open");
      }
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
