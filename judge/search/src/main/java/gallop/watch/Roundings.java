package gallop.watch;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * Like {@link Checks}, for whole numbers that lose digits as a double. A pushed line gives the
 * double on the other side of the true value. This class file is copied too.
 */
public final class Roundings {
  // A double holds every whole number up to this one.
  private static final double EXACT = 0x1p53;

  private Roundings() {}

  public static double toDouble(long a, int line) {
    double result = (double) a;
    return rounded(result, (double) (a - (long) result), line);
  }

  public static double add(double a, double b, int line) {
    double sum = a + b;
    return rounded(sum, Math.abs(a) > Math.abs(b) ? b - (sum - a) : a - (sum - b), line);
  }

  public static double subtract(double a, double b, int line) {
    return add(a, -b, line);
  }

  public static double multiply(double a, double b, int line) {
    return isCoarse(a * b) ? rounded(a * b, Math.fma(a, b, -(a * b)), line) : a * b;
  }

  public static double pow(double a, double b, int line) {
    double power = Math.pow(a, b);
    if (!isCoarse(power) || a % 1 != 0 || b % 1 != 0) {
      return power;
    }
    long exact = BigInteger.valueOf((long) a).pow((int) b).longValue();
    return rounded(power, (double) (exact - (long) power), line);
  }

  /** The digits that are lost do harm only where they make the root seem whole. */
  public static double sqrt(long a, int line) {
    double root = Math.sqrt((double) a);
    long whole = (long) root;
    long rest = a - whole * whole;
    if (root % 1 != 0 || rest == 0) {
      return root;
    } else if (isNew(line)) {
      Checks.write(line + " " + a + " is no square, but Math.sqrt gives exactly " + whole);
    }
    return pushed(root, (double) rest, line);
  }

  public static double divide(int a, int b, int line) {
    return divide((long) Checks.unpushed(a), b, line);
  }

  /** For a quotient that is made a double at once. */
  public static double divide(long a, long b, int line) {
    long quotient = Checks.unpushed(a) / b;
    if (a % b != 0 && isNew(line)) {
      Checks.write(
          line + " " + a + " / " + b + " is cut to " + quotient + " before it becomes a double");
    }
    return Checks.isPushed(line) ? (double) a / (double) b : (double) quotient;
  }

  /** Past the range of a long, it is the cast back that is reported. */
  private static boolean isCoarse(double value) {
    return Math.abs(value) >= EXACT && Math.abs(value) < 0x1p63;
  }

  private static double rounded(double result, double lost, int line) {
    if (Math.abs(lost) < 1 || !isCoarse(result)) {
      return result;
    } else if (isNew(line)) {
      String exact = new BigDecimal(result).add(new BigDecimal(lost)).toBigInteger().toString();
      Checks.write(line + " the value is " + exact + ", which a double rounds to " + (long) result);
    }
    return pushed(result, lost, line);
  }

  private static boolean isNew(int line) {
    return !Checks.isPushed(line) && Checks.isNew(line);
  }

  private static double pushed(double result, double lost, int line) {
    return Checks.isPushed(line) ? Math.nextAfter(result, lost * Double.MAX_VALUE) : result;
  }
}
