package gallop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.JsonObject;
import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.Kit;
import gallop.testing.Processes;
import gallop.testing.WindowsKit;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to Windows. Skipped where there is no Windows JDK; see {@link WindowsKit}. */
class WindowsIT {
  private static final String AMPLE_TIME = "time-limit = 20s";

  @TempDir Path temp;
  private WindowsKit kit;
  private Folder sum;
  private Path log;

  @BeforeEach
  void install() throws Exception {
    kit = WindowsKit.unpack(temp);
    Path named = kit.home().resolve("和 & é");
    sum = new Folder(Files.move(Folder.sum(temp).path(), named)).settings(AMPLE_TIME);
    log = temp.resolve("log");
  }

  @AfterEach
  void nothingIsLeft() throws Exception {
    if (kit != null) {
      kit.awaitNoTemporaryFile();
    }
  }

  @Test
  void printlnEndsALineAsOnTheJudge() throws Exception {
    sum.settings(AMPLE_TIME, "compare = exact").without("tests/sample-1.in", "tests/sample-1.ans");
    kit.run(kit.command("add", sum, "--name", "样例"), "1 2\r\n---\r\n3\r\n").exits(0);
    JsonObject first = kit.call("test", sum, "--json").verdict("AC").firstCase();
    assertEquals("样例", first.get("name").getAsString());
    assertTrue(first.get("memoryKb").isJsonNull());
    assertTrue(Files.isDirectory(kit.home().resolve("local/gallop/classes")));
    assertEquals("7\n", kit.run(kit.command("run", sum), "3 4\r\n").exits(0).out());
  }

  /** Under Wine, WINEPATH names the folders of a Windows g++ and Python. */
  @ParameterizedTest
  @ValueSource(strings = {"reference.cpp", "reference.py"})
  void aReferenceInAnotherLanguageHasALargeStackAndPlainLineEnds(String name) throws Exception {
    String cpp =
        """
        #include <iostream>
        int dive(int n) { volatile char pad[1000]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : 0; }
        int main() { long long a, b; std::cin >> a >> b; std::cout << a + b + dive(20000) << "\\n"; }
        """;
    Folder plain = new Folder(kit.home().getParent().resolve("plain"));
    Files.move(Folder.sum(temp).without("tests/Reference.java").path(), plain.path());
    plain.settings(AMPLE_TIME, "compare = exact");
    plain.with(
        "tests/" + name, name.endsWith("py") ? "print(sum(map(int, input().split())))" : cpp);
    Call call = kit.call("stress", plain, "--runs", 5, "--json");
    assumeFalse(call.err().contains("is not on PATH"), call.err());
    call.verdict("AC").mode("warm");
  }

  @Test
  void aSeedGivesTheInputThatItGivesElsewhere() throws Exception {
    sum.helper(
        "Generator",
        "out.println(new Random(Long.parseLong(args[0])).nextInt()); out.printf(\"2%n\");");
    assertEquals(new Random(7).nextInt() + "\n2\n", kit.call("gen", sum, "--seed", 7).out());
    sum.without("tests/Generator.java").with("tests/input.spec", "a b\r\n1 <= a, b <= 5\r\n");
    assertEquals("5 5\n", kit.call("gen", sum, "--max").exits(0).out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "input-file = in.txt\noutput-file = out.txt"})
  void stressFindsAndShrinksWarm(String files) throws Exception {
    String open =
        "System.setIn(new FileInputStream(\"in.txt\")); in = new Scanner(System.in);"
            + " out = new PrintStream(\"out.txt\");";
    sum.settings(AMPLE_TIME, files)
        .solution(
            (files.isEmpty() ? "" : open)
                + "long a = in.nextLong(); out.println(a > 1000 ? -1 : a + in.nextLong());");
    Call call = kit.call("stress", sum, "--seed", 1, "--shrink-time", "2m", "--json");
    assertEquals("1001 0\n", call.verdict("WA").mode("warm").failingInput());
  }

  @Test
  void probeNamesTheLineOfAnOverflow() throws Exception {
    Folder faulty = Folder.copyOf(Folder.FIXTURES.resolve("faults/int-sum"), kit.home());
    String name = faulty.settings(AMPLE_TIME).path().getFileName().toString();
    kit.call("probe", faulty).exits(1).says("OVERFLOW", name + "\\Main.java:15: ", "Saved as");
  }

  @Test
  void aDialogueIsHeld() throws Exception {
    Folder guess = Folder.copyOf(Folder.FIXTURES.resolve("guess"), kit.home());
    guess.settings(AMPLE_TIME).with("tests/1.in", "77\n");
    kit.call("test", guess, "--json").verdict("AC");
    kit.call("stress", guess, "--runs", 20, "--json").verdict("AC").mode("warm");
  }

  @Test
  void aHelperMayBeACommand() throws Exception {
    sum.with("tests/bin/say.cmd", "@echo 1 %~2\r\n")
        .with(
            "tests/same.cmd",
            "@for /f \"usebackq\" %%a in (%2) do @if %%a==3 exit 0\r\n@exit 1\r\n")
        .settings(AMPLE_TIME, "generator = ./bin/say.cmd", "checker = same.cmd");
    assertEquals("1 two words\n", kit.call("gen", sum, "--", "two words").exits(0).out());
    sum.solution("out.println(3);");
    kit.call("test", sum, "--json").verdict("AC");
    sum.solution("out.println(4);");
    kit.call("test", sum, "--json").verdict("WA");
  }

  /** Each of the two JVMs holds a connection, which ends only when it does. */
  private void spinWithAChild(ServerSocket server) throws IOException {
    sum.solution(
        """
        java.net.Socket alive = new java.net.Socket("127.0.0.1", %d);
        if (args.length == 0) {
          new ProcessBuilder(System.getProperty("java.home") + "/bin/java",
              "-cp", System.getProperty("java.class.path"), "Main", "child").start();
          while (!alive.isClosed()) {}
        }
        Thread.sleep(300_000);
        alive.close();
        """
            .formatted(server.getLocalPort()));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void noProcessOutlivesATimeoutOrTheHarness(boolean killed) throws Exception {
    try (ServerSocket server = new ServerSocket(0, 2, InetAddress.getLoopbackAddress())) {
      server.setSoTimeout(120_000);
      spinWithAChild(server);
      sum.settings(killed ? "time-limit = 200s" : "time-limit = 10s");
      Process harness = Kit.start(kit.command("test", sum), log);
      try (Socket solution = server.accept();
          Socket child = server.accept()) {
        if (killed) {
          kit.kill(harness);
        } else {
          assertEquals(1, harness.waitFor());
          Processes.awaitInLog(log, "the limit is 10000 ms");
        }
        for (Socket socket : List.of(solution, child)) {
          socket.setSoTimeout(60_000);
          assertThrows(SocketException.class, () -> awaitEnd(socket));
        }
      }
    }
  }

  /** A killed process resets its connection or closes it. A timeout is another exception. */
  private static void awaitEnd(Socket socket) throws IOException {
    if (socket.getInputStream().read() < 0) {
      throw new SocketException("closed");
    }
  }

  @Test
  void theHeapAndTheOutputAreLimited() throws Exception {
    sum.settings(AMPLE_TIME, "memory-limit = 32MB").solution("out.println(new long[9 << 20]);");
    kit.call("test", sum, "--json").verdict("MLE");
    sum.solution("while (true) out.println(\"3\".repeat(9999));");
    kit.call("test", sum, "--json").verdict("OLE");
  }

  @Test
  void theTemplateAndTheLibraryLieInAppData() throws Exception {
    new Folder(kit.home().resolve("roaming/gallop"))
        .with("template/Main.java", Folder.program("Main", "out.println(Mine.three());"))
        .with("library/Mine.java", "class Mine { static int three() { return 3; } }");
    Folder made = new Folder(kit.home().resolve("新 题"));
    kit.call("new", made).exits(0);
    made.settings(AMPLE_TIME).with("tests/1.in", "\n").with("tests/1.ans", "3\r\n");
    kit.call("check", made, "--copy").exits(0).says("Mine.java", "It is on the clipboard.");
  }

  @Test
  void aNameThatWindowsCannotHaveIsRefused() throws Exception {
    kit.call("new", "aux").refuses("aux", "keeps for a device");
    kit.call("new", "why?").refuses("why?", "is not a path that this system allows");
    assertFalse(List.of(kit.home().toFile().list()).contains("aux"));
  }

  @Test
  void listenMakesAFolderOfAnyName() throws Exception {
    Process harness = Kit.start(kit.command("listen", "round", "--port", 0), log);
    try {
      Processes.awaitInLog(log, "Ctrl-C stops");
      String address = StringUtils.substringBetween(Files.readString(log), "Listening on ", ". ");
      HttpURLConnection post =
          (HttpURLConnection) URI.create("http://" + address).toURL().openConnection();
      post.setDoOutput(true);
      String problem = "{'name':'Con','tests':[{'input':'1\\n','output':'2\\n'}]}";
      post.getOutputStream().write(problem.replace('\'', '"').getBytes(UTF_8));
      assertEquals(200, post.getResponseCode());
      Processes.awaitInLog(log, "1 sample");
    } finally {
      kit.kill(harness);
    }
    Path made = kit.home().resolve("round").toFile().listFiles()[0].toPath();
    assertNotEquals("con", made.getFileName().toString());
    assertEquals("2\n", new Folder(made).read("tests/sample-1.ans"));
  }

  @Test
  void aSaveIsJudgedAgain() throws Exception {
    Process harness = Kit.start(kit.command("test", sum, "--watch"), log);
    try {
      Processes.awaitInLog(log, "Watching for a save");
      sum.solution("out.println(4);");
      Processes.awaitInLog(log, "expected 3, found 4");
    } finally {
      kit.kill(harness);
    }
  }
}
