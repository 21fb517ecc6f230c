package gallop.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What a watched solution calls in place of its own operators. Each gives Java's usual result, and
 * writes the first wrap on a line to a file. This class file is copied beside the program's, so it
 * has no nested classes and uses only the JDK.
 */
public final class Checks {
  /** The system property that names the file. */
  static final String LOG = "gallop.log";

  /** A check that is given its line as a negative number exits with this at a wrap. */
  static final int STOP_CODE = 86;

  /** Is added to the line where a wrap seems meant. A class file has 16 bits for a line. */
  static final int EXCUSED = 1 << 16;

  /**
   * From 1 to 4 times this is added to a line that is pushed. Its wraps then give, in that order:
   * the largest value; the least; and the two by turns, starting with either. The turns are for a *
   * b < c * d, which stays false if both sides are pushed alike.
   */
  static final int PUSHED = 1 << 17;

  static final int WAYS_TO_PUSH = 4;

  private static final boolean[] REPORTED = new boolean[2 * EXCUSED];
  private static final int LONGEST_OPERAND = 40;

  private static long pushes;

  private Checks() {}

  public static int add(int a, int b, int line) {
    return fit((long) a + b, a, '+', b, line);
  }

  public static int subtract(int a, int b, int line) {
    return fit((long) a - b, a, '-', b, line);
  }

  public static int multiply(int a, int b, int line) {
    return fit((long) a * b, a, '*', b, line);
  }

  public static int negate(int a, int line) {
    return subtract(0, a, line);
  }

  public static int abs(int a, int line) {
    return a < 0 ? negate(a, line) : a;
  }

  public static long add(long a, long b, int line) {
    if (((a ^ (a + b)) & (b ^ (a + b))) < 0) {
      wrapped(a, '+', b, "a long", line);
      return wrap(a + b, Long.MAX_VALUE, line);
    }
    return a + b;
  }

  public static long subtract(long a, long b, int line) {
    if (((a ^ b) & (a ^ (a - b))) < 0) {
      wrapped(a, '-', b, "a long", line);
      return wrap(a - b, Long.MAX_VALUE, line);
    }
    return a - b;
  }

  public static long multiply(long a, long b, int line) {
    if (Math.multiplyHigh(a, b) != (a * b) >> 63) {
      wrapped(a, '*', b, "a long", line);
      return wrap(a * b, Long.MAX_VALUE, line);
    }
    return a * b;
  }

  public static long negate(long a, int line) {
    return subtract(0, a, line);
  }

  public static long abs(long a, int line) {
    return a < 0 ? negate(a, line) : a;
  }

  public static int shiftLeft(int a, int by, int line) {
    return a << distance(a, "<<", by, Integer.SIZE, line);
  }

  public static int shiftRight(int a, int by, int line) {
    return a >> distance(a, ">>", by, Integer.SIZE, line);
  }

  public static int shiftUnsigned(int a, int by, int line) {
    return a >>> distance(a, ">>>", by, Integer.SIZE, line);
  }

  public static long shiftLeft(long a, int by, int line) {
    return a << distance(a, "<<", by, Long.SIZE, line);
  }

  public static long shiftRight(long a, int by, int line) {
    return a >> distance(a, ">>", by, Long.SIZE, line);
  }

  public static long shiftUnsigned(long a, int by, int line) {
    return a >>> distance(a, ">>>", by, Long.SIZE, line);
  }

  /** For a result that becomes a long, and so was to keep the bits that an int loses. */
  public static int shiftToWiden(int a, int by, int line) {
    int result = shiftLeft(a, by, line);
    if (result != (long) a << by && isNew(line)) {
      report(a + " << " + by + " is " + ((long) a << by), "an int", line);
    }
    return result;
  }

  public static int toInt(long a, int line) {
    return narrow(a, (int) a, "an int", line);
  }

  public static int toInt(Long a, int line) {
    return toInt(a.longValue(), line);
  }

  public static int toShort(int a, int line) {
    return narrow(a, (short) a, "a short", line);
  }

  public static int toByte(int a, int line) {
    return narrow(a, (byte) a, "a byte", line);
  }

  public static int toChar(int a, int line) {
    return narrow(a, (char) a, "a char", line);
  }

  public static int toInt(double a, int line) {
    return (int) narrow(a, 0x1p31, "an int", line);
  }

  public static long toLong(double a, int line) {
    return (long) narrow(a, 0x1p63, "a long", line);
  }

  public static int sum(IntStream values, int line) {
    long sum = values.asLongStream().sum();
    if (sum != (int) sum && isNew(line)) {
      report("the sum is " + sum, "an int", line);
    }
    return (int) sum;
  }

  public static long sum(LongStream values, int line) {
    return values.reduce(0, (a, b) -> add(a, b, line));
  }

  /** For Integer::sum. A lambda gets what it has captured first. */
  public static int sum(int line, int a, int b) {
    return add(a, b, line);
  }

  public static long sum(int line, long a, long b) {
    return add(a, b, line);
  }

  /**
   * In a pushed program, is called on what is about to be divided, widened or boxed. A pushed value
   * would no longer be the most extreme that the truth can be, so the run stops as if it had an
   * effect.
   */
  public static int unpushed(int a) {
    return (int) (unpushed((long) a << Integer.SIZE) >> Integer.SIZE);
  }

  public static long unpushed(long a) {
    if (pushes > 0 && (a > Long.MAX_VALUE / 2 || a < Long.MIN_VALUE / 2)) {
      System.exit(STOP_CODE);
    }
    return a;
  }

  /** Is called before == or != on two objects. */
  public static void compare(Object a, Object b, int line) {
    if (a != b
        && (a instanceof Number || a instanceof String || a instanceof Character)
        && a.equals(b)
        && isNew(line)) {
      String text = a.toString().replace('\n', ' ');
      text = text.length() > LONGEST_OPERAND ? text.substring(0, LONGEST_OPERAND) + "..." : text;
      text = a instanceof String ? '"' + text + '"' : text;
      write(
          line
              + " "
              + text
              + " == "
              + text
              + " is false for two "
              + a.getClass().getSimpleName()
              + " objects; use equals");
    }
  }

  private static int fit(long exact, int a, char operator, int b, int line) {
    if (exact != (int) exact) {
      wrapped(a, operator, b, "an int", line);
      return (int) wrap(exact, Integer.MAX_VALUE, line);
    }
    return (int) exact;
  }

  private static void wrapped(long a, char operator, long b, String type, int line) {
    if (!isPushed(line) && isNew(line)) {
      BigInteger left = BigInteger.valueOf(a);
      BigInteger right = BigInteger.valueOf(b);
      BigInteger exact =
          operator == '*'
              ? left.multiply(right)
              : operator == '+' ? left.add(right) : left.subtract(right);
      report(a + " " + operator + " " + b + " is " + exact, type, line);
    }
  }

  private static int distance(long a, String operator, int by, int width, int line) {
    if ((by < 0 || by >= width) && isNew(line)) {
      String exact =
          by < 0 || by > 2 * Long.SIZE
              ? ""
              : " is "
                  + BigInteger.valueOf(a).shiftLeft(operator.equals("<<") ? by : -by)
                  + ", but";
      write(
          line
              + " "
              + a
              + " "
              + operator
              + " "
              + by
              + exact
              + " shifts by "
              + (by & (width - 1))
              + ", as "
              + (width == Long.SIZE ? "a long" : "an int")
              + " has "
              + width
              + " bits");
    }
    return by;
  }

  private static int narrow(long a, int narrowed, String type, int line) {
    if (a == narrowed) {
      return narrowed;
    } else if (!isPushed(line) && isNew(line)) {
      report("the value is " + a, type, line);
    }
    return (int) wrap(narrowed, Integer.MAX_VALUE, line);
  }

  /** An infinity becomes the largest value, which is what those who cast one want. */
  private static double narrow(double a, double limit, String type, int line) {
    if ((a >= limit || a + 1 < -limit) && Double.isFinite(a) && isNew(line)) {
      report("the value is " + a, type, line);
    }
    return a;
  }

  /** The result of a wrap, in a type with this largest value. */
  private static long wrap(long usual, long largest, int line) {
    if (!isPushed(line)) {
      return usual;
    }
    int way = line / PUSHED;
    pushes++;
    long turn = way > 2 ? pushes : 0;
    return (way + turn) % 2 != 0 ? largest : -largest - 1;
  }

  static boolean isPushed(int line) {
    return line >= PUSHED;
  }

  /** A check that cannot push its result stops the run, which counts as a change of the output. */
  static boolean isNew(int line) {
    if (line < 0 || isPushed(line)) {
      System.exit(STOP_CODE);
    }
    if (REPORTED[line]) {
      return false;
    }
    REPORTED[line] = true;
    return true;
  }

  private static void report(String truth, String type, int line) {
    write(line + " " + truth + ", which does not fit " + type);
  }

  static void write(String entry) {
    try (OutputStream log = new FileOutputStream(System.getProperty(LOG), true)) {
      log.write((entry + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      Runtime.getRuntime().halt(1); // A run that has lost a wrap must not look whole.
    }
  }
}
