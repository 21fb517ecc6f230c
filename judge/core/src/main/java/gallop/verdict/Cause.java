package gallop.verdict;

import java.util.List;

/** Why a run came to its verdict, for code to act on. The message says the same for people. */
public sealed interface Cause {
  /** The causes that need no detail. */
  enum Plain implements Cause {
    /** The verdict says all that there is to know. */
    NONE,
    /** A pass that a solution which prints nothing would get too. */
    EMPTY_ANSWER,
    /** The answer has a carriage return where the output ends its line. */
    WINDOWS_LINE_END,
    /** The first token that differs would pass with a tolerance. */
    ROUNDING,
    /** It would pass in another letter case. */
    LETTER_CASE,
    /** No right output has this form. */
    BAD_FORM,
    /** A sub-test gets another output alone than after the others. */
    LEFT_OVER,
    /** The program was stopped at its time limit. */
    TIMEOUT,
    /** A helper shared the solution's heap and stack, and needed more. */
    OUT_OF_ROOM
  }

  /** An exception or an error, named without its package. */
  record Thrown(String type) implements Cause {}

  /** An exit code other than 0, with no sign of an exception. */
  record ExitCode(int code) implements Cause {}

  default boolean isThrown(String... types) {
    return this instanceof Thrown thrown && List.of(types).contains(thrown.type());
  }

  /** Scanner, FastReader, StringTokenizer and parseInt throw these. */
  default boolean isUnreadableInput() {
    return isThrown("InputMismatchException", "NoSuchElementException", "NumberFormatException");
  }
}
