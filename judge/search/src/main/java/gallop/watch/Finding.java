package gallop.watch;

import java.nio.file.Path;

/**
 * Something that happened on a line of the solution.
 *
 * @param number names the line among those of all its files, and tells whether a wrap is excused
 * @param code the text of that line
 */
public record Finding(Path file, int line, int number, String what, String code) {
  /** What stands before the code in a message. */
  public static final String BEFORE_CODE = ", in: ";

  /** Whether the number is that of a wrap which seems meant, or whose line says so. */
  public static boolean isExcused(int number) {
    return number >= Checks.EXCUSED;
  }

  @Override
  public String toString() {
    return file.getFileName() + ":" + line + ": " + what + BEFORE_CODE + code;
  }
}
