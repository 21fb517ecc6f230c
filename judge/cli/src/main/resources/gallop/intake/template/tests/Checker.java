import java.io.FileInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Scanner;

/** Rules on an output where several are right. */
public class Checker {
  /** The answer is one right output. Call require for each rule that the output must keep. */
  static void check(Scanner input, Output output, Scanner answer) {
    // For example, where any divisor of n but 1 is right:
    //   long n = input.nextLong();
    //   long divisor = output.nextLong(2, n);
    //   require(n % divisor == 0, divisor + " does not divide " + n);
    throw new UnsupportedOperationException("fill in tests/Checker.java");
  }

  public static void main(String[] args) throws IOException {
    Output output = new Output(open(args[1]));
    check(open(args[0]), output, open(args[2]));
    require(!output.hasNext(), "the output goes on after its end");
  }

  static Scanner open(String file) throws IOException {
    // By itself, Scanner would also take Unicode's spaces for gaps, and a judge does not.
    return new Scanner(new FileInputStream(file), "UTF-8").useDelimiter("\\s+");
  }

  static void require(boolean rule, String otherwise) {
    if (!rule) {
      System.err.println(otherwise);
      System.exit(1);
    }
  }

  /** What cannot be read here is a wrong answer. An exception would blame the checker. */
  static class Output {
    private final Scanner tokens;

    Output(Scanner tokens) {
      this.tokens = tokens;
    }

    boolean hasNext() {
      return tokens.hasNext();
    }

    String next() {
      require(hasNext(), "the output ends too early");
      return tokens.next();
    }

    int nextInt() {
      return nextInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int nextInt(int min, int max) {
      return (int) nextLong(min, max);
    }

    long nextLong() {
      return nextLong(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    long nextLong(long min, long max) {
      String token = next();
      String complaint = "expected an integer from " + min + " to " + max + ", found " + token;
      require(
          token.matches("0|-?[1-9]\\d{0,18}") && new BigInteger(token).bitLength() < 64, complaint);
      long value = Long.parseLong(token);
      require(min <= value && value <= max, complaint);
      return value;
    }

    double nextDouble() {
      String token = next();
      boolean isNumber = token.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");
      require(isNumber && Double.isFinite(Double.parseDouble(token)), "not a number: " + token);
      return Double.parseDouble(token);
    }
  }
}
