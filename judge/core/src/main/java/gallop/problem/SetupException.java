package gallop.problem;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/**
 * The call or the problem's set-up is at fault. The message is the one line that the user sees: the
 * file, the cause and the remedy.
 */
public class SetupException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SetupException(String message) {
    super(message);
  }

  public SetupException(Object file, String causeAndRemedy) {
    super(file + ": " + causeAndRemedy);
  }

  /** Words a failure of the file system in the same way. */
  public static String describe(IOException failure) {
    if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + ": permission denied; change the permissions, or work in a copy";
    } else if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + ": no such file; check the name";
    } else if (failure instanceof FileAlreadyExistsException taken) {
      return taken.getFile() + ": a file is in the way of a folder; move it";
    }
    // A failed write to a user's folder always names its file. So a full disk with no name is that
    // of the temporary folder. Java gives the cause only in the system's words.
    boolean nameless =
        !(failure instanceof FileSystemException)
            && String.valueOf(failure.getMessage()).matches("No space.*|.*quota.*|File too large");
    return (nameless ? "the temporary folder (TMPDIR): " : "")
        + failure.getMessage()
        + "; check that its disk has room and can be written";
  }
}
