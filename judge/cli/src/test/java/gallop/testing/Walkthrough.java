package gallop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Follows a page of the manual as its reader would. The kind of a block says what to do with it:
 *
 * <ul>
 *   <li>"sh": run each line, which must succeed.
 *   <li>"console": run each command, and compare what it prints. "..." stands for the rest of a
 *       line, or by itself for any number of lines.
 *   <li>"java in=FILE": put this method in place of the one with the same first line.
 *   <li>"java file=FILE": make this the whole file.
 *   <li>"text append=FILE": add these lines to the file.
 * </ul>
 */
public final class Walkthrough {
  private static final Pattern PASTING =
      Pattern.compile("(?s)Paste the input.*?\n(.*)Now paste its answer.*?\n(.*)(Added .*)");

  // Each command has a shell of its own, which leaves its folder and its PATH for the next.
  private static final String SHELL =
      """
      PATH=$(cat "$HOME/path")
      trap 'pwd >"$HOME/folder"; echo "$PATH" >"$HOME/path"' EXIT
      """;

  private final Kit kit;
  private final Folder home;

  /** The reader starts in the given folder. */
  public Walkthrough(Kit kit, Path home, Path start) throws IOException {
    this.kit = kit;
    this.home = new Folder(home);
    this.home.with("folder", start.toString()).with("path", System.getenv("PATH"));
  }

  /** The reader has installed the kit already. */
  public static Walkthrough installed(Kit kit, Path home) throws IOException {
    Walkthrough walkthrough = new Walkthrough(kit, home, home);
    walkthrough.home.with("path", kit.launcher().getParent() + ":" + System.getenv("PATH"));
    return walkthrough;
  }

  public void follow(ManualPage page) throws Exception {
    List<ManualPage.Block> blocks = page.blocks();
    assertFalse(blocks.stream().allMatch(block -> block.commands().isEmpty()), page.name());
    for (ManualPage.Block block : blocks) {
      Path file = folder().resolve(StringUtils.substringAfter(block.kind(), "="));
      if (block.kind().contains(" in=")) {
        replaceMethod(file, block.text());
      } else if (block.kind().contains(" file=")) {
        Files.writeString(file, block.text());
      } else if (block.kind().contains(" append=")) {
        Files.writeString(file, block.text(), APPEND);
      }
      for (ManualPage.Command command : block.commands()) {
        // The README's test command is the one that is running this.
        if (!command.line().startsWith("./build.sh verify")) {
          Call call = run(command);
          if (block.kind().equals("sh")) {
            call.exits(0);
          }
        }
      }
    }
  }

  private Path folder() throws IOException {
    return Path.of(home.read("folder").strip());
  }

  private static void replaceMethod(Path file, String method) throws IOException {
    String before = Files.readString(file);
    String firstLine = Pattern.quote(StringUtils.substringBefore(method, "\n"));
    String after =
        before.replaceFirst(
            "(?ms)^  " + firstLine + ".*?^  }\n", Matcher.quoteReplacement(method.indent(2)));
    assertNotEquals(before, after, file + " has no place for " + method);
    Files.writeString(file, after);
  }

  private Call run(ManualPage.Command command) throws Exception {
    // A test has no terminal, so what the page pastes into 'add' goes through a pipe.
    Matcher pasted = PASTING.matcher(command.shown());
    String stdin = pasted.matches() ? pasted.group(1) + "---\n" + pasted.group(2) : "";
    String shown = pasted.matches() ? pasted.group(3) : command.shown();

    // A right program must pass on a slow machine too.
    String factor = shown.contains("TLE") ? "1" : "5";
    home.with("config/gallop/problem.properties", "time-factor = " + factor + "\n");

    ProcessBuilder shell =
        kit.command()
            .command("bash", "-c", SHELL + command.line())
            .directory(folder().toFile())
            .redirectErrorStream(true);
    shell.environment().put("HOME", home.toString());
    shell.environment().put("XDG_CONFIG_HOME", home.file("config").toString());
    Call call = Processes.run(shell, stdin.getBytes(UTF_8));
    String pattern = steady(shown).lines().map(Walkthrough::pattern).collect(Collectors.joining());
    assertTrue(steady(call.out()).matches(pattern), command.line() + " printed:\n" + call.out());
    return call;
  }

  /** Times and memory differ from run to run, and with them the padding. */
  private static String steady(String text) {
    return text.replaceAll("(?m)^  warning: the (CPU|heap).*\n", "")
        .replaceAll(" +[\\d.,]+ (ms cpu|ms wall|MB|s\\b)", " N $1")
        .replace(" N MB", "")
        .replaceAll("\\d+% of the time", "N% of the time");
  }

  private static String pattern(String line) {
    if (line.equals("...")) {
      return "(?s:.*\n)?";
    }
    String rest = line.endsWith("...") ? ".*\n" : "\n";
    return Pattern.quote(StringUtils.removeEnd(line, "...")) + rest;
  }
}
