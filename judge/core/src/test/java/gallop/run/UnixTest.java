package gallop.run;

import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.testing.Folder;
import gallop.testing.Processes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnixTest {
  @Test
  void onMacOsAnEndlessLoopReportsItsOwnCpuTime(@TempDir Path temp) throws Exception {
    Unix mac = new Unix(true);
    Folder folder = Folder.empty(temp).solution("for (;;) {}");
    Path record = temp.resolve("loop.run");
    Path classes = temp.resolve("classes");
    try (Scratch scratch = new Scratch()) {
      Programs.of(Problem.read(folder.path()), Source.read(folder.file("Main.java")), scratch)
          .classes()
          .of(Role.SOLUTION)
          .unpack(classes);
    }
    List<String> command = Programs.java(mac.jvmFlags());
    command.addAll(
        List.of(
            "-cp",
            classes + ":" + Programs.ownClassPath(),
            Launcher.class.getName(),
            record.toString(),
            "Main"));
    Process loop = new ProcessBuilder(command).start();
    try {
      // The handle is of a process that has ended, as macOS tells nothing of another process.
      Process ended = new ProcessBuilder("true").start();
      ended.waitFor();
      Processes.await("the loop has used 300 ms", () -> mac.cpuMs(ended.toHandle(), record) > 300);
    } finally {
      loop.destroyForcibly();
    }
  }
}
