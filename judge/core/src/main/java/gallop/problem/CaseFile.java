package gallop.problem;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** What the path of a file says of it: the case that it belongs to, and its part in that case. */
record CaseFile(String name, Part part) {
  /** An .out is the answer only where there is no .ans. */
  enum Part {
    IN,
    ANS,
    OUT
  }

  /** Gallop's own rule: NAME.in, NAME.ans or NAME.out. cpbooster's NAME.in1 is NAME-1. */
  static Optional<CaseFile> of(String path) {
    String extension = StringUtils.substringAfterLast(path, '.');
    String letters = StringUtils.stripEnd(extension, "0123456789");
    String number = extension.substring(letters.length());
    for (Part part : Part.values()) {
      if (letters.toLowerCase(Locale.ROOT).equals(Values.spelling(part))) {
        String stem = StringUtils.substringBeforeLast(path, ".");
        return Optional.of(new CaseFile(number.isEmpty() ? stem : stem + "-" + number, part));
      }
    }
    return Optional.empty();
  }

  /**
   * The rule for all other tools. The paths of an input and its answer differ only in words such as
   * "in" and "out". The last such word says which of the two a file is. Polygon's input has none.
   */
  static Optional<CaseFile> ofOtherTool(String path) {
    Matcher word =
        Pattern.compile(
                "(?i)(?<!\\p{L})(?:(inp?|inputs?)|out|outputs?|ans|answers?|expected|(?<=\\.)(?:a|ok|sol)$)(?!\\p{L})")
            .matcher(path);
    Part part = path.matches(".*\\d") ? Part.IN : null;
    while (word.find()) {
      part = word.group(1) != null ? Part.IN : Part.ANS;
    }
    String rest = word.replaceAll("").replaceFirst("(?i)\\.(txt|dat)$", "");
    // Any other extension is that of a program or a document, as in Input.java and Output.java.
    if (part == null || rest.matches(".*\\.\\p{Alpha}+")) {
      return Optional.empty();
    }
    String name = rest.replaceAll("[._ -]*/[._ /-]*", "/").replaceAll("([._ -])[._ -]+", "$1");
    return Optional.of(
        new CaseFile(StringUtils.defaultIfEmpty(StringUtils.strip(name, "._ /-"), "case"), part));
  }
}
