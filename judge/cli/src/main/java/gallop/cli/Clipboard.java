package gallop.cli;

import static java.nio.charset.StandardCharsets.US_ASCII;

import gallop.problem.SetupException;
import gallop.run.Platform;
import java.awt.AWTError;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Puts ASCII text on the clipboard, where it outlives the harness. */
final class Clipboard {
  private static final List<List<String>> TOOLS =
      List.of(
          List.of("pbcopy"),
          List.of("wl-copy"),
          List.of("xclip", "-selection", "clipboard"),
          List.of("xsel", "--clipboard", "--input"),
          List.of("clip.exe"));

  private Clipboard() {}

  static void copy(byte[] bytes) throws InterruptedException {
    if (Platform.WINDOWS) {
      copyWithAwt(bytes);
      return;
    }
    for (List<String> tool : TOOLS) {
      if (copyWith(tool, bytes)) {
        return;
      }
    }
    throw new SetupException(
        "--copy",
        "no clipboard could be reached; install xclip, xsel or wl-clipboard, or use --output FILE");
  }

  private static void copyWithAwt(byte[] text) {
    try {
      Toolkit.getDefaultToolkit()
          .getSystemClipboard()
          .setContents(new StringSelection(new String(text, US_ASCII)), null);
    } catch (IllegalStateException | HeadlessException | AWTError e) {
      throw new SetupException(
          "--copy", "the clipboard could not be opened; try again, or use --output FILE");
    }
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
