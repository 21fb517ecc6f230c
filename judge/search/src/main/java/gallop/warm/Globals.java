package gallop.warm;

import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Locale;
import java.util.Optional;

/**
 * What a program may set for its whole JVM, and another must not find.
 *
 * @param reader from Java 25 on, IO.readln keeps one on the first System.in that it saw; or null
 */
record Globals(InputStream in, PrintStream out, PrintStream err, Locale locale, Object reader) {
  private static final Locale LOCALE = Locale.getDefault();
  private static final Optional<Field> IO_READER = ioReader();

  /** Takes them from a program that is to go on later. */
  static Globals take() {
    try {
      Object reader = IO_READER.isPresent() ? IO_READER.get().get(null) : null;
      Globals taken = new Globals(System.in, System.out, System.err, Locale.getDefault(), reader);
      reset();
      return taken;
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  void giveBack() {
    System.setIn(in);
    System.setOut(out);
    System.setErr(err);
    set(locale, reader);
  }

  /** Each run sets the streams for itself. */
  static void reset() {
    set(LOCALE, null);
  }

  private static void set(Locale locale, Object reader) {
    if (!locale.equals(Locale.getDefault())
        || !locale.equals(Locale.getDefault(Locale.Category.FORMAT))) {
      Locale.setDefault(locale);
    }
    try {
      if (IO_READER.isPresent()) {
        IO_READER.get().set(null, reader);
      }
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Optional<Field> ioReader() {
    try {
      Field reader = Class.forName("java.lang.IO").getDeclaredField("br");
      reader.setAccessible(true);
      return Optional.of(reader);
    } catch (ReflectiveOperationException e) {
      return Optional.empty();
    }
  }
}
