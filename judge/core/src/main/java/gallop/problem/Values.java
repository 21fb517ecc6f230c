package gallop.problem;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.lang3.StringUtils;

/** Parses the values of settings and options. A bad one throws, with the remedy as its message. */
public final class Values {
  private static final long LONGEST_MS = 24 * 3600 * 1000;
  private static final long LARGEST_KB = 64 * 1024 * 1024;

  private static final String NUMBER = "0123456789.,+-";

  private Values() {}

  /** Reads a time such as 2s, 1000 ms or 1,5s. */
  public static long millis(String text) {
    long unit =
        switch (unit(text)) {
          case "ms", "msec", "millisecond", "milliseconds" -> 1;
          case "s", "sec", "secs", "second", "seconds" -> 1000;
          case "m", "min", "minute", "minutes" -> 60_000;
          default -> throw new IllegalArgumentException("give a unit, as in 2s or 1000ms");
        };
    return amount(text, unit, LONGEST_MS, "give a time from 1ms to 24 hours");
  }

  /** Reads a size such as 256MB or 65536 KB. */
  static long kilobytes(String text) {
    long unit =
        switch (unit(text)) {
          case "k", "kb", "kib", "kilobytes" -> 1;
          case "m", "mb", "mib", "megabytes" -> 1024;
          case "g", "gb", "gib", "gigabytes" -> 1024 * 1024;
          default -> throw new IllegalArgumentException("give a unit, as in 256MB or 65536KB");
        };
    return amount(text, unit, LARGEST_KB, "give a size from 1KB to 64GB");
  }

  private static String unit(String text) {
    return StringUtils.stripStart(text, NUMBER).strip().toLowerCase(Locale.ROOT);
  }

  private static long amount(String text, long unit, long most, String remedy) {
    String number =
        text.substring(0, text.length() - StringUtils.stripStart(text, NUMBER).length());
    // In 1,000 the comma is a decimal mark to some readers and groups thousands to others.
    if (number.contains(",") && number.matches("[^0,][^,]*,...")) {
      throw new IllegalArgumentException(
          "its comma can be read two ways; leave it out or use a point");
    }
    double amount = decimal(number, remedy).doubleValue() * (double) unit;
    if (amount < 1 || amount > (double) most) {
      throw new IllegalArgumentException(remedy);
    }
    return Math.round(amount);
  }

  static double factor(String text) {
    String remedy = "give a number from 0.1 to 10, such as 1.5";
    double factor = decimal(text, remedy).doubleValue();
    if (factor < 0.1 || factor > 10) {
      throw new IllegalArgumentException(remedy);
    }
    return factor;
  }

  static BigDecimal tolerance(String text, int most) {
    String remedy = "give a number from 0 to " + most + ", such as 1e-6";
    BigDecimal value = decimal(text, remedy);
    if (value.signum() < 0 || Math.abs((long) value.scale()) > 100 || value.doubleValue() > most) {
      throw new IllegalArgumentException(remedy);
    }
    return value;
  }

  /** A constant as settings and messages spell it: LIBRARY_CHECKER is library-checker. */
  static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static BigDecimal decimal(String text, String remedy) {
    try {
      return new BigDecimal(text.replace(',', '.'));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(remedy, e);
    }
  }

  static int release(String text) {
    if (!text.matches("1\\.8|[89]|[1-9]\\d")) {
      throw new IllegalArgumentException("give a Java release from 8 on, such as 8, 11 or 17");
    }
    return text.equals("1.8") ? 8 : Integer.parseInt(text);
  }

  static boolean flag(String text) {
    return choice(text, Boolean.FALSE, Boolean.TRUE);
  }

  @SafeVarargs
  static <T> T choice(String text, T... choices) {
    StringJoiner names = new StringJoiner(", ");
    for (T choice : choices) {
      if (choice.toString().equalsIgnoreCase(text)) {
        return choice;
      }
      names.add(choice.toString().toLowerCase(Locale.ROOT));
    }
    throw new IllegalArgumentException("use one of " + names);
  }

  /** Accepts only a name that stays inside the folder of a run. */
  public static String fileName(String text) {
    if (!text.matches("[\\p{L}\\p{Nd}._+ -]{1,60}") || text.startsWith(".")) {
      throw new IllegalArgumentException(
          "give a plain file name with no folder, such as input.txt");
    } else if (SafeFiles.isReserved(text)) {
      throw new IllegalArgumentException("Windows keeps that name for a device; choose another");
    }
    return text;
  }

  static List<String> folders(String text) {
    return Stream.of(StringUtils.split(text.replace('\\', '/'), ",\uFF0C"))
        .map(name -> StringUtils.strip(name.strip(), "\""))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  static List<Role> helpers(String text) {
    return Stream.of(text.split("[, \uFF0C]+", -1))
        .map(name -> choice(name, Role.CHECKER, Role.INTERACTOR))
        .distinct()
        .toList();
  }

  public static String className(String text) {
    if (!text.matches("[A-Za-z_]\\w{0,99}") || SourceVersion.isKeyword(text)) {
      throw new IllegalArgumentException("write a class's name in ASCII, such as Solution");
    }
    return text;
  }
}
