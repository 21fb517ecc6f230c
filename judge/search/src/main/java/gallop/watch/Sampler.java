package gallop.watch;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.run.Launcher;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/**
 * Starts a program, and notes many times a second which line of it is running. Like {@link Checks}
 * it is copied beside the program's classes, and has no nested ones.
 */
public final class Sampler implements Runnable {
  // The system property that names the class to start.
  static final String ENTRY = "gallop.entry";

  /**
   * A sample in the log is this, the line, a space, and the JDK's method that it called, if any.
   */
  static final String MARK = "at ";

  private static final long PAUSE_MS = 10;

  private Sampler() {}

  public static void main(String[] args) throws Throwable {
    Thread thread = new Thread(new Sampler());
    thread.setDaemon(true);
    thread.start();
    Launcher.call(Launcher.mainMethod(Class.forName(System.getProperty(ENTRY))), args);
  }

  @Override
  public void run() {
    try (OutputStream log = new FileOutputStream(System.getProperty(Checks.LOG), true)) {
      while (true) {
        Thread.sleep(PAUSE_MS);
        for (Map.Entry<Thread, StackTraceElement[]> stack : Thread.getAllStackTraces().entrySet()) {
          // A thread that has joined another takes no time of its own.
          if (stack.getKey().getState() != Thread.State.WAITING) {
            log.write(sample(stack.getValue()).getBytes(UTF_8));
          }
        }
      }
    } catch (IOException | InterruptedException | OutOfMemoryError e) {
      // The samples so far will do.
    }
  }

  private String sample(StackTraceElement[] frames) {
    String callee = "";
    for (StackTraceElement frame : frames) {
      String type = frame.getClassName();
      if (frame.getModuleName() != null) {
        // What lies between a + on strings and its work means nothing to a user.
        callee =
            type.startsWith("java.lang.invoke.")
                ? ""
                : type.substring(type.lastIndexOf('.') + 1) + "." + frame.getMethodName();
      } else if (!type.startsWith("gallop.") && frame.getLineNumber() > 0) {
        return MARK + frame.getLineNumber() + " " + callee + "\n";
      }
    }
    return "";
  }
}
