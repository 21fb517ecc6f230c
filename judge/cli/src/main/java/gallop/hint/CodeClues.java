package gallop.hint;

import gallop.problem.Settings;
import gallop.verdict.Cause;
import gallop.verdict.Outcome;
import gallop.verdict.Place;
import gallop.verdict.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Evidence in how a solution fails to compile, to read its input, or to end. */
final class CodeClues {
  private static final Pattern ILLEGAL =
      Pattern.compile("(?m)^(.+):(\\d{1,9}): error: illegal character: '\\\\u(\\p{XDigit}{4})'");
  // What Scanner, FastReader and the users of BufferedReader say at the end of their input.
  private static final String END_OF_INPUT =
      "NoSuchElementException.*\\s+at java.base/java.util.Scanner\\.|the text ends too early"
          + "|Cannot parse null string|readLine\\(\\)\" is null"
          + "|NullPointerException.*\\s+at java.base/java.util.StringTokenizer.<init>";
  private static final String EMPTY_STRING = "input string: \"\"|empty String|index.*length 0";
  private static final String NEW_READER = "new (Scanner|\\w+Reader)\\s*\\(\\s*System\\.in\\b";
  private static final String READ = "\\.(?:next|read)";
  private static final int SMALL_INPUT = 200;

  private CodeClues() {}

  static Optional<Clue> wideCharacter(Failure failure) {
    Matcher error = ILLEGAL.matcher(failure.said());
    if (failure.outcome().verdict() != Verdict.CE || !error.find()) {
      return Optional.empty();
    }
    char c = (char) Integer.parseInt(error.group(3), 16);
    Place place = new Place(error.group(1), Integer.parseInt(error.group(2)));
    String name = Character.isSpaceChar(c) ? "a non-breaking or wide space" : "'" + c + "'";
    return Clue.when(c >= 0x80, List.of(place), name);
  }

  static Optional<Clue> missingFile(Failure failure) {
    return atCrash(failure, failure.says("FileNotFoundException|NoSuchFileException"));
  }

  static Optional<Clue> emptyStdin(Failure failure) {
    Optional<String> file = failure.settings().flatMap(Settings::inputFile);
    Cause cause = failure.outcome().cause();
    boolean starved =
        failure.outcome().verdict() != Verdict.RE
            || cause.isUnreadableInput()
            || cause.isThrown("NullPointerException", "EOFException", "IOException");
    return file.flatMap(name -> Clue.when(starved && failure.isSilent(), List.of(), name));
  }

  /** A reader takes far more of stdin than it hands out, so the next one finds nothing. */
  static Optional<Clue> secondReader(Failure failure) {
    Code code = failure.code();
    List<MatchResult> readers = code.find(NEW_READER);
    if (!failure.says(END_OF_INPUT) || readers.isEmpty() || failure.input().isBlank()) {
      return Optional.empty();
    }
    // If the very first read of a reader fails, the same code has made another one before.
    boolean madeAgain =
        code.find(NEW_READER + "[^{}]*?" + READ + ".*").stream()
            .filter(use -> use.group().split(READ + "|\\b(for|while)\\b", -1).length == 2)
            .anyMatch(use -> failure.outcome().places().contains(code.placeAt(use.end())));
    MatchResult second = readers.get(Math.min(1, readers.size() - 1));
    return Clue.when(
        readers.size() > 1 || madeAgain, List.of(code.placeOf(second)), second.group(1));
  }

  /** The code reads a token and then keeps a line, and that token is the last on its line. */
  static Optional<Clue> restOfLine(Failure failure) {
    Code code = failure.code();
    List<MatchResult> reads =
        code.find("(?:\\b(\\w+)\\s*=\\s*|\\(\\s*)?\\b\\w+\\.(next\\w*|skip)\\(");
    for (int i = 1; i < reads.size(); i++) {
      String before = reads.get(i - 1).group(2);
      if (reads.get(i).group(2).equals("nextLine") && !before.matches("nextLine|skip")) {
        boolean wasEmpty = failure.says("(?i)" + EMPTY_STRING) || endsLine(failure.input(), i);
        return Clue.when(
            wasEmpty && isKept(reads.get(i), code), List.of(code.placeOf(reads.get(i))), before);
      }
    }
    return Optional.empty();
  }

  private static boolean isKept(MatchResult read, Code code) {
    String variable = read.group(1);
    return variable == null
        ? read.group().startsWith("(")
        : code.find("\\b" + variable + "\\b").size() > 1;
  }

  private static boolean endsLine(String input, int tokens) {
    int seen = 0;
    for (String line : input.lines().toList()) {
      seen += StringUtils.split(line).length;
      if (seen >= tokens) {
        return seen == tokens;
      }
    }
    return false;
  }

  static Optional<Clue> pastTheEnd(Failure failure) {
    return atCrash(failure, failure.says(END_OF_INPUT));
  }

  static Optional<Clue> pastTheLine(Failure failure) {
    return atCrash(failure, failure.says("at java.base/java.util.StringTokenizer.nextToken"));
  }

  /** The last of the places is the user's own call, where the first is inside a reader. */
  private static Optional<Clue> atCrash(Failure failure, boolean found) {
    Outcome outcome = failure.outcome();
    Optional<Place> call = outcome.places().stream().reduce((inner, outer) -> outer);
    return Clue.when(found && outcome.verdict() != Verdict.CE, call.stream().toList(), "");
  }

  static Optional<Clue> timeout(Failure failure) {
    return Clue.when(failure.outcome().cause() == Cause.Plain.TIMEOUT);
  }

  static Optional<Clue> timeoutOnSmallInput(Failure failure) {
    return timeout(failure).filter(any -> failure.input().length() <= SMALL_INPUT);
  }
}
