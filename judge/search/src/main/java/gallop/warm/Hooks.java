package gallop.warm;

import java.io.FileDescriptor;
import java.io.IOException;

/** What rewritten code calls in place of the JDK. Each acts on the run that is under way. */
public final class Hooks {
  private Hooks() {}

  public static void exit(int status) {
    WarmRun.current().markExit(status);
    WarmRun.unwind();
  }

  public static void exit(Runtime unused, int status) {
    exit(status);
  }

  /** The program is about to do something that only a fresh JVM can undo. */
  public static void giveUp(String reason) {
    WarmRun.current().markUnfit(reason);
    WarmRun.unwind();
  }

  public static FileDescriptor in() throws IOException {
    return files().in();
  }

  public static FileDescriptor out() throws IOException {
    return files().out();
  }

  public static FileDescriptor err() throws IOException {
    return files().err();
  }

  private static FileStreams files() {
    return (FileStreams) WarmRun.current().files.standard;
  }
}
