package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import gallop.testing.Kit;
import gallop.testing.Processes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs each command of the README's console blocks, and compares what it prints. */
class ReadmeIT {
  private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");

  @TempDir Path temp;

  /** Times, rates and memory differ from run to run, and with them the padding. */
  private static String steady(String text) {
    return text.replaceAll("(?m)^  warning: the (CPU|heap).*\n", "")
        .replaceAll(" +[\\d.,]+ (ms cpu|ms wall|MB|s\\b|a second)", " N $1")
        .replace(" N MB", "")
        .strip();
  }

  @Test
  void theExamplesPrintWhatTheyShow() throws Exception {
    Kit kit = Kit.built(temp);
    Folder copy = Folder.copyOf(Folder.CHECKOUT, temp);
    Files.createSymbolicLink(copy.file("build.sh"), kit.launcher());
    for (String name : List.of("judge", "problems")) {
      Files.createSymbolicLink(copy.file(name), Folder.CHECKOUT.resolve(name));
    }
    List<String> examples =
        BLOCK
            .matcher(Files.readString(Folder.CHECKOUT.resolve("README.md")))
            .results()
            .flatMap(block -> Stream.of(block.group(1).split("(?m)^\\$ ")).skip(1))
            .toList();
    assertTrue(examples.size() >= 2);
    for (String example : examples) {
      String[] parts = example.split("\n", 2);
      ProcessBuilder shell =
          kit.command()
              .command("bash", "-c", parts[0])
              .directory(copy.path().toFile())
              .redirectErrorStream(true);
      assertEquals(steady(parts[1]), steady(Processes.run(shell, new byte[0]).out()), parts[0]);
    }
  }
}
