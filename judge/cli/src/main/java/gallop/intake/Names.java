package gallop.intake;

import gallop.problem.SafeFiles;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileSystem;
import org.apache.commons.lang3.StringUtils;

/** Turns text from outside into names and values that can do no harm. */
public final class Names {
  private static final int LONGEST_FOLDER = 48;
  private static final int LONGEST_VALUE = 500;

  private static final Pattern CONTEST =
      Pattern.compile("/(?:contests?|gym)/([a-zA-Z_-]*\\d[\\w-]*)");
  // As in "C - Sum", "B2. Sum" and "Problem A: Sum".
  private static final Pattern LABEL =
      Pattern.compile("(?:Problem )?([A-Z]\\d?|Ex|\\d{1,2})(\\.| -|:) ");

  private Names() {}

  /** Such as abc352 or codeforces-1950, where the address has the contest's own short name. */
  static String contest(CompanionProblem problem) {
    Matcher id = CONTEST.matcher(problem.settings().get("url"));
    if (!id.find()) {
      return folder(problem.group().isEmpty() ? "contest" : problem.group());
    }
    String judge = StringUtils.substringBefore(problem.group(), " - ");
    return folder((StringUtils.isNumeric(id.group(1)) ? judge + " " : "") + id.group(1));
  }

  /** A task's letter in its contest, or else its title. */
  static String task(String title) {
    Matcher label = LABEL.matcher(title);
    return folder(label.lookingAt() ? label.group(1) : title);
  }

  /** Keeps the letters and digits of any script, and joins them with dashes. */
  static String folder(String title) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFKC)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
            .replaceAll("^[-\\p{M}]+", "")
            .toLowerCase(Locale.ROOT);
    String name = clip(words, LONGEST_FOLDER).replaceAll("-$", "");
    // Inside a problem, a folder called tests would be taken for its own.
    return name.isEmpty() || name.equals("tests") ? name + "problem" : legal(name);
  }

  /** Text that stays on its line of a settings file, and reads back the same. */
  static String value(String text) {
    return clip(text.replaceAll("[\\p{C}\\p{Z}]+", " ").strip(), LONGEST_VALUE).strip();
  }

  /** A case's name that stays under tests/, and is not hidden there. */
  public static String ofCase(String name) {
    return Arrays.stream(name.split("[/\\\\]", -1))
        .map(part -> part.replaceAll("\\p{C}|^\\.|~$|^$|^__MACOSX$", "_"))
        .map(Names::legal)
        .collect(Collectors.joining("/"));
  }

  /** On Windows a name has no ? or :, ends in no dot or space, and is no device, such as con. */
  static String legal(String name) {
    FileSystem system = FileSystem.getCurrent();
    if (system != FileSystem.WINDOWS) {
      return name;
    }
    String legal = system.toLegalFileName(name, '_').replaceAll("[. ]$", "_");
    return SafeFiles.isReserved(legal) ? "_" + legal : legal;
  }

  private static String clip(String text, int codePoints) {
    return text.substring(
        0, text.offsetByCodePoints(0, Math.min(codePoints, text.codePointCount(0, text.length()))));
  }
}
