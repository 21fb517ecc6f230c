package gallop.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Starts a program in its fresh JVM and notes two things that cannot be seen from outside: an
 * uncaught exception in any thread, and the peak memory at exit.
 *
 * <p>This one class file is copied beside the program's, so it has no nested classes or lambdas and
 * uses only the JDK. Arguments: RECORD ENTRY_CLASS ARGUMENTS...
 */
public final class Launcher implements Runnable, Thread.UncaughtExceptionHandler {
  private static final int MOST_FRAMES = 200;

  private final OutputStream record;
  // Both are made beforehand, as a full heap has no room to load a class or to build a line.
  private final Class<?> outOfMemory = OutOfMemoryError.class;
  private final byte[] outOfMemoryLine = "trace java.lang.OutOfMemoryError\n".getBytes(UTF_8);
  private boolean crashed;

  private Launcher(OutputStream record) {
    this.record = record;
  }

  public static void main(String[] args) throws Throwable {
    Launcher launcher = new Launcher(new FileOutputStream(args[0], true));
    launcher.record.write(new byte[0]); // Links the write now, while the heap has room.
    Thread.setDefaultUncaughtExceptionHandler(launcher);
    Runtime.getRuntime().addShutdownHook(new Thread(launcher, "peak-memory"));
    if (Boolean.getBoolean("gallop.cpuMeter")) {
      CpuMeter.start(launcher.record);
    }
    call(mainMethod(Class.forName(args[1])), Arrays.copyOfRange(args, 2, args.length));
  }

  /** Any form of main will do here: the compiler has refused those that the judge would. */
  public static Method mainMethod(Class<?> entry) throws NoSuchMethodException {
    Method found = null;
    for (Class<?> type = entry; type != null; type = type.getSuperclass()) {
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().equals("main")) {
          Class<?>[] parameters = method.getParameterTypes();
          if (parameters.length == 1 && parameters[0] == String[].class) {
            return method;
          } else if (parameters.length == 0 && found == null) {
            found = method;
          }
        }
      }
    }
    return found != null ? found : entry.getMethod("main", String[].class);
  }

  /** Calls a main method, and throws what it throws. */
  public static void call(Method main, String[] args) throws Throwable {
    try {
      Object instance = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        instance = constructor.newInstance();
      }
      main.setAccessible(true);
      main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable thrown) {
    boolean first = !crashed;
    crashed = true;
    try {
      if (first && outOfMemory.isInstance(thrown)) {
        record.write(outOfMemoryLine);
      }
      hideOwnFrames(thrown);
      StringWriter trace = new StringWriter();
      thrown.printStackTrace(new PrintWriter(trace));
      System.err.print("Exception in thread \"" + thread.getName() + "\" " + trace);
      if (first) {
        record.write(
            ("trace " + trace.toString().replace("\n", "\ntrace ") + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      Runtime.getRuntime().halt(1); // The crash must not pass unseen.
    }
  }

  private static void hideOwnFrames(Throwable thrown) {
    Throwable link = thrown;
    for (int depth = 0; link != null && depth < 10; depth++, link = link.getCause()) {
      StackTraceElement[] frames = link.getStackTrace();
      int kept = Math.min(frames.length, MOST_FRAMES);
      while (kept > 0
          && (frames[kept - 1].getModuleName() != null
              || frames[kept - 1].getClassName().equals(Launcher.class.getName()))) {
        kept--;
      }
      link.setStackTrace(Arrays.copyOf(frames, kept));
    }
  }

  /** Copies the kernel's account of this process, where there is one, as the JVM shuts down. */
  @Override
  public void run() {
    try (InputStream status = new FileInputStream("/proc/self/status")) {
      byte[] text = new byte[4096];
      record.write(text, 0, status.read(text));
    } catch (IOException | OutOfMemoryError e) {
      // The peak is reported as unknown.
    }
  }
}
