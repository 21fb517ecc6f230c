package gallop.hint;

import gallop.problem.Settings;
import gallop.verdict.Cause;
import gallop.verdict.Place;
import gallop.verdict.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Evidence in how an output differs from the answer. */
final class OutputClues {
  private static final String PRINT = "(?<!\\berr)\\.print(?:ln|f)?\\s*\\(\\s*(?!\\))";
  // The start of a string that is printed, up to any escape or format.
  private static final String WORDS = PRINT + "\"(?:\\\\n)*+([^\"\\\\%\\n]+)";
  // The last two are Chinese for "input" and "please".
  private static final Pattern ASKS =
      Pattern.compile("(?i)\\b(enter|input|type|please)\\b|\\w\\? *$|\u8F93\u5165|\u8BF7");
  private static final int LONGEST_QUOTE = 30;
  private static final int MOST_PLACES = 3;

  private OutputClues() {}

  static Optional<Clue> emptyFile(Failure failure) {
    Optional<String> file = failure.settings().flatMap(Settings::outputFile);
    return Clue.when(file.isPresent() && lacksOutput(failure), List.of(), file.orElse(""));
  }

  static Optional<Clue> writesToFile(Failure failure) {
    return silentWith(
        failure, "new (File(Writer|OutputStream)\\((?!FileDescriptor)|Print\\w+\\(\")");
  }

  /** A writer that try has made is closed, and so flushed. */
  static Optional<Clue> unflushed(Failure failure) {
    return silentWith(failure, "(?m)^(?!.*\\btry *\\().*new (\\w+Writer|BufferedOutputStream)\\(");
  }

  private static Optional<Clue> silentWith(Failure failure, String writer) {
    return failure.code().find(writer).stream()
        .filter(any -> lacksOutput(failure))
        .map(made -> new Clue(List.of(failure.code().placeOf(made)), ""))
        .findFirst();
  }

  private static boolean lacksOutput(Failure failure) {
    return failure.outcome().verdict().isWrongOutput() && failure.isSilent();
  }

  static Optional<Clue> windowsLineEnd(Failure failure) {
    return Clue.when(failure.outcome().cause() == Cause.Plain.WINDOWS_LINE_END);
  }

  static Optional<Clue> answerInOtherEncoding(Failure failure) {
    return Clue.when(failure.answer().isForeign());
  }

  static Optional<Clue> prompt(Failure failure) {
    return strayWords(failure).stream()
        .filter(clue -> ASKS.matcher(clue.detail()).find())
        .findFirst();
  }

  static Optional<Clue> label(Failure failure) {
    List<Clue> words = strayWords(failure);
    String rest = failure.output().start();
    for (Clue word : words) {
      rest = rest.replace(word.detail(), " ");
    }
    boolean right =
        Arrays.equals(StringUtils.split(rest), StringUtils.split(failure.answer().start()));
    return words.stream().filter(any -> right).findFirst();
  }

  /** The strings of the code that are in the output, and not in the answer. */
  private static List<Clue> strayWords(Failure failure) {
    return failure.code().find(WORDS).stream()
        .map(print -> new Clue(List.of(failure.code().placeOf(print)), print.group(1).strip()))
        .filter(words -> isComparable(failure) && failure.output().start().contains(words.detail()))
        .filter(words -> !failure.answer().start().contains(words.detail()))
        .toList();
  }

  private static boolean isComparable(Failure failure) {
    return failure.outcome().verdict().isWrongOutput()
        && failure.answer().isWhole()
        && failure.output().isWhole();
  }

  /** All the answer's lines are in the output, in their order, and so are others. */
  static Optional<Clue> extraLine(Failure failure) {
    List<String> wanted = lines(failure.answer().start());
    List<String> extra = new ArrayList<>();
    int found = 0;
    for (String line : lines(failure.output().start())) {
      if (found < wanted.size() && line.equals(wanted.get(found))) {
        found++;
      } else {
        extra.add(line);
      }
    }
    if (!isComparable(failure) || found == 0 || found < wanted.size() || extra.isEmpty()) {
      return Optional.empty();
    }
    List<Place> places =
        strayWords(failure).stream()
            .filter(words -> extra.get(0).startsWith(words.detail()))
            .map(Clue::places)
            .findFirst()
            .orElse(printsOf(extra.get(0), failure));
    return Optional.of(new Clue(places, StringUtils.abbreviate(extra.get(0), LONGEST_QUOTE)));
  }

  private static List<String> lines(String text) {
    return text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
  }

  /** The lines that may have printed a text, unless they are too many to be of use. */
  private static List<Place> printsOf(String text, Failure failure) {
    List<Place> places =
        failure.code().find(PRINT + "(?:\"([^\"\\\\%\\n]*))?").stream()
            .filter(print -> print.group(1) == null || text.contains(print.group(1).strip()))
            .map(failure.code()::placeOf)
            .distinct()
            .toList();
    return places.size() <= MOST_PLACES ? places : List.of();
  }

  /** As in 6.0 for 6, or 1.0E10. An answer that has a real number anywhere may allow an error. */
  static Optional<Clue> realForWhole(Failure failure) {
    String found = failure.output().differing();
    boolean same =
        found.contains(".")
            && !failure.answer().start().contains(".")
            && NumberUtils.toDouble(found, Double.NaN)
                == NumberUtils.toDouble(failure.answer().differing(), Double.NaN);
    return Clue.when(same, printsOf(found, failure), found);
  }

  static Optional<Clue> rounding(Failure failure) {
    int decimals = StringUtils.substringAfter(failure.answer().differing(), '.').length();
    boolean found = failure.outcome().cause() == Cause.Plain.ROUNDING;
    return Clue.when(found, List.of(), Integer.toString(decimals));
  }

  static Optional<Clue> letterCase(Failure failure) {
    return Clue.when(failure.outcome().cause() == Cause.Plain.LETTER_CASE);
  }

  /**
   * Most wrong answers that have one short token on each line have the right form too. So such an
   * output counts only if it has the answer's lines in another order.
   */
  static Optional<Clue> sameForm(Failure failure) {
    if (!isComparable(failure) || failure.output().differing().isEmpty()) {
      return Optional.empty();
    }
    List<String> answer = lines(failure.answer().start());
    List<String> output = lines(failure.output().start());
    boolean reordered = answer.stream().sorted().toList().equals(output.stream().sorted().toList());
    boolean plain = answer.stream().allMatch(line -> line.matches("-?[\\d.]+|\\S{1,8}"));
    return Clue.when(
        failure.outcome().verdict() == Verdict.WA
            && (reordered || (!plain && form(answer).equals(form(output)))));
  }

  /** The lines, with all numbers alike, and all letters too but for Yes and No. */
  private static String form(List<String> lines) {
    return String.join("\n", lines)
        .replaceAll("(?i)\\b(yes|no)\\b|[^\\s\\d-]", "_$1")
        .replaceAll("-?\\d+", "0");
  }
}
