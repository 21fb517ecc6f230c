package gallop.cli;

import gallop.testing.Processes;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
  @Test
  void anInputThatTheHarnessCannotHoldIsRefusedWithARemedy(@TempDir Path folder) throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("tests")).resolve("input.spec"),
        "n\nn-1 times: u v\n2 <= n <= 3e5\n1 <= u, v <= n\nu v is tree\n");
    ProcessBuilder gen =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Xmx32m",
            "-cp",
            System.getProperty("java.class.path"),
            "gallop.cli.Gallop",
            "gen",
            "--max",
            folder.toString());
    Processes.run(gen, new byte[0]).exits(2).says("memory", "--where").omits("internal error");
  }
}
