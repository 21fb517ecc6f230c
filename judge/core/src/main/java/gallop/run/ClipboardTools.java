package gallop.run;

import gallop.problem.SetupException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Puts bytes on the clipboard through the desktop's own tool, which keeps them after we exit. */
final class ClipboardTools {
  private static final List<List<String>> TOOLS =
      List.of(
          List.of("pbcopy"),
          List.of("wl-copy"),
          List.of("xclip", "-selection", "clipboard"),
          List.of("xsel", "--clipboard", "--input"),
          List.of("clip.exe"));

  private ClipboardTools() {}

  static void copy(byte[] bytes) throws InterruptedException {
    for (List<String> tool : TOOLS) {
      if (copyWith(tool, bytes)) {
        return;
      }
    }
    throw new SetupException(
        "--copy",
        "no clipboard could be reached; install xclip, xsel or wl-clipboard, or use --output FILE");
  }

  private static boolean copyWith(List<String> tool, byte[] bytes) throws InterruptedException {
    try {
      Process process =
          new ProcessBuilder(tool)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (OutputStream in = process.getOutputStream()) {
        in.write(bytes);
      }
      if (!process.waitFor(5, TimeUnit.SECONDS)) {
        process.destroyForcibly();
        return false;
      }
      return process.exitValue() == 0;
    } catch (IOException e) {
      return false; // Not installed, or it has no display.
    }
  }
}
