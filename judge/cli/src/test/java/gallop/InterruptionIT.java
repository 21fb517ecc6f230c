package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.Kit;
import gallop.testing.Processes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Signals, a full disk and a damaged cache lose nothing and leave nothing behind. */
@Execution(ExecutionMode.CONCURRENT)
class InterruptionIT {
  // A warm run that made a file would be sent to a fresh JVM, so only a fresh one does.
  private static final String IS_FRESH =
      "System.getProperty(\"sun.java.command\").contains(\"Launcher\")";
  private static final String MARK = "new File(System.getenv(\"MARKER\")).createNewFile();";
  private static final String HANG = "Thread.sleep(1_000_000);";

  @TempDir Path temp;
  private Kit kit;
  private Folder sum;
  private Path log;
  private Path marker;

  @BeforeEach
  void makeProblem() throws Exception {
    kit = Kit.built(temp);
    sum = Folder.sum(temp);
    log = temp.resolve("log");
    marker = temp.resolve("hanging");
  }

  /** A program can tell how far it has come by making the file that MARKER names. */
  private Process start(ProcessBuilder command) throws IOException {
    command.environment().put("MARKER", marker.toString());
    return Kit.start(command, log);
  }

  /** Cannot end by itself, as the fresh run that confirms the smallest failing input hangs. */
  private Process startStress(String delay) throws IOException {
    String body =
        """
        long a = in.nextLong();
        if (a == 1001 && %s) { %s %s }
        out.println(a > 1000 ? 0 : a + in.nextLong());
        """;
    sum.settings("time-limit = 100s").solution(delay + body.formatted(IS_FRESH, MARK, HANG));
    ProcessBuilder stress = kit.command("stress", sum, "--seed", 1, "--shrink-time", "1m");
    stress.environment().put("JDK_JAVA_OPTIONS", "-Dgallop.windUpMs=60000");
    return start(stress);
  }

  private static void signal(String name, Process process) throws Exception {
    Processes.run(
            new ProcessBuilder("bash", "-c", "kill -" + name + " " + process.pid()), new byte[0])
        .exits(0);
    assertNotEquals(0, process.waitFor());
  }

  @ParameterizedTest
  @CsvSource({"test, TERM", "test, KILL", "stress, TERM", "stress, KILL", "run, KILL"})
  void aSignalLeavesNoProcessAndNoFile(String command, String name) throws Exception {
    sum.solution("if (" + IS_FRESH + ") " + MARK + HANG)
        .without("tests/Generator.java")
        .with("tests/gen.sh", "touch \"$MARKER\"; echo 1 2")
        .settings("time-limit = 100s", "generator = sh gen.sh");
    List<String> files = sum.files();
    Process harness = start(kit.command(command, sum));
    Processes.await("the solution or the generator runs", () -> Files.exists(marker));
    List<ProcessHandle> started = harness.descendants().toList();
    signal(name, harness);
    kit.awaitNothingLeft();
    Processes.await(
        "all that it started ends",
        () -> started.stream().allMatch(p -> p.info().commandLine().isEmpty()));
    assertEquals(files, sum.files());
    assertFalse(Files.readString(log).matches("(?s).*(AC|RE|Exception).*"), Files.readString(log));
  }

  @Test
  void aSignalWhileShrinkingLeavesAFailingCase() throws Exception {
    Process harness = startStress("Thread.sleep(100);");
    File saved = sum.file("tests/stress").toFile();
    Processes.await(
        "the first form is saved",
        () -> ArrayUtils.isNotEmpty(saved.list((folder, name) -> name.endsWith(".in"))));
    signal("TERM", harness);
    kit.awaitNothingLeft();
    sum.solution("long a = in.nextLong(); out.println(a > 1000 ? 0 : a + in.nextLong());");
    kit.call("test", sum, "--json").verdict("WA");
    assertTrue(sum.files().stream().noneMatch(name -> name.contains(".gallop-")));
  }

  @Test
  void theSmallestInputIsKeptEvenWithNoTimeToConfirmIt() throws Exception {
    Process harness = startStress("");
    Processes.await("the confirming begins", () -> Files.exists(marker));
    signal("TERM", harness);
    kit.awaitNothingLeft();
    String said = Files.readString(log);
    Matcher kept = Pattern.compile("so far is saved as (.*); there was no time").matcher(said);
    assertTrue(kept.find(), said);
    assertEquals("1001 0\n", Files.readString(Path.of(kept.group(1))));
    assertEquals(2, sum.files().stream().filter(name -> name.matches("tests/stress/.*in")).count());
  }

  /** A limit on the size of files makes writes fail as they do on a full disk. */
  private Call withLittleRoom(int kilobytes, Object... args) throws Exception {
    ProcessBuilder builder = kit.command(args);
    builder
        .command()
        .addAll(0, List.of("bash", "-c", "ulimit -f " + kilobytes + "; exec \"$@\"", "bash"));
    return Processes.run(builder, new byte[0]);
  }

  @Test
  void aFailedWriteIsNoVerdictAndLosesNothing() throws Exception {
    sum.with("tests/sample-1.ans", "1\n".repeat(1 << 20))
        .solution("out.print(\"1\\n\".repeat(1 << 20));");
    kit.call("test", sum).exits(0);
    withLittleRoom(100, "test", sum).refuses("disk has room").omits("WA");
    List<String> files = sum.solution("new FastReader(System.in);").files();
    String source = sum.read("Main.java");
    withLittleRoom(2, "bundle", sum).refuses("Main.java", "disk has room");
    assertEquals(source, sum.read("Main.java"));
    assertEquals(files, sum.files());
    kit.awaitNothingLeft();
  }

  @Test
  void aReadOnlyFolderCanBeTestedAndStressed() throws Exception {
    List<String> files = sum.solution("out.println(3);").files();
    // Root may write anywhere, unless it gives that right up.
    String script =
        "chmod -R a-w \"$1\"; trap 'chmod -R u+w \"$1\"' EXIT;"
            + " [ $EUID = 0 ] && as='setpriv --bounding-set=-dac_override';"
            + " $as \"$0\" test \"$1\" && $as \"$0\" stress \"$1\" --shrink-time 1ms";
    ProcessBuilder shell = kit.command(sum);
    shell.command().addAll(0, List.of("bash", "-c", script));
    Processes.run(shell, new byte[0])
        .exits(1)
        .says("AC: 1 of 1", "WA on run", "not saved", "permission denied");
    assertEquals(files, sum.files());
  }

  @Test
  void aDamagedCacheIsMadeAgain() throws Exception {
    ProcessBuilder test = kit.command("test", sum);
    test.environment().put("XDG_CACHE_HOME", temp.resolve("cache").toString());
    kit.call("test", sum).exits(0);
    Processes.run(
            new ProcessBuilder(
                "cp", "-pPR", Kit.CACHE.toString(), temp.resolve("cache").toString()),
            new byte[0])
        .exits(0);
    Path cache = temp.resolve("cache/gallop");
    assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(cache)));
    List<File> files;
    try (Stream<Path> walk = Files.walk(cache)) {
      files = walk.map(Path::toFile).toList();
    }
    for (File file : files) {
      if (file.getName().matches("\\d+|classes.jsa")) {
        byte[] bytes = Files.readAllBytes(file.toPath());
        Arrays.fill(bytes, bytes.length / 20, bytes.length, (byte) 7);
        assertTrue(file.setWritable(true));
        Files.write(file.toPath(), bytes);
        // Old shells compare the ages of files in whole seconds.
        assertTrue(file.setLastModified(System.currentTimeMillis() + 2000));
      }
    }
    assertEquals("", Processes.run(test, new byte[0]).exits(0).err());
  }
}
