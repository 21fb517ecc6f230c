package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import gallop.testing.Folder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Through a real loopback socket. */
class ListenerTest {
  private static final String PROBLEM =
      """
      {"name": "A. Sum", "group": "Round 1", "url": "https://judge.example/1/A", "memoryLimit": 128,
       "timeLimit": 1500, "tests": [{"input": "1 2\\n", "output": "3\\n"}], "input": {"type": "stdin"}}
      """;

  @TempDir Path temp;
  private Folder home;
  private Listener listener;
  private final List<Inbox.Delivery> deliveries = new CopyOnWriteArrayList<>();

  @BeforeEach
  void listen() throws IOException {
    home = Folder.empty(temp);
    listener =
        new Listener(
            List.of(0),
            new Inbox(home.path(), new Template(Optional.empty())),
            deliveries::add,
            refusal -> {});
  }

  @AfterEach
  void stop() {
    listener.close();
  }

  private int post(String body, String... headers) throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    return send(
        "POST / HTTP/1.1\r\nContent-Length: "
            + bytes.length
            + Stream.of(headers).map(h -> "\r\n" + h).collect(Collectors.joining()),
        bytes);
  }

  private int send(String head, byte[] body) throws IOException {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), listener.port())) {
      socket.getOutputStream().write((head + "\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
      socket.getOutputStream().write(body);
      return Integer.parseInt(
          new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9));
    }
  }

  @Test
  void aProblemGetsAFolderAndSendingItAgainKeepsTheUsersWork() throws IOException {
    assertEquals(200, post(PROBLEM, "Origin: moz-extension://1234"));
    Settings settings = Problem.read(home.file("a-sum")).settings();
    assertEquals(
        List.of(1500L, 128 * 1024L), List.of(settings.timeLimitMs(), settings.memoryLimitKb()));
    assertEquals("3\n", home.read("a-sum/tests/sample-1.ans"));

    List<String> files =
        home.with("a-sum/Main.java", "my work").without("a-sum/tests/Reference.java").files();
    assertEquals(200, post(PROBLEM));
    assertEquals(files, home.files());
    assertEquals("my work", home.read("a-sum/Main.java"));

    post(PROBLEM.replace("1/A", "2/A"));
    post(PROBLEM.replace("A. Sum", "A, SUM!"));
    assertEquals(Set.of("a-sum", "a-sum-2", "a-sum-3"), Set.of(home.path().toFile().list()));
  }

  private static String task(String name, String group, String url, int batch) {
    return PROBLEM
        .replace("A. Sum", name)
        .replace("Round 1", group)
        .replace("https://judge.example/1/A\"", url + "\", \"batch\": {\"size\": " + batch + "}");
  }

  @ParameterizedTest
  @CsvSource({
    "C - Sum, AtCoder - ABC 352, https://atcoder.jp/contests/abc352/tasks/abc352_c, abc352/c",
    "Ex - Sum, AtCoder - ABC 300, https://atcoder.jp/contests/abc300/tasks/abc300_h, abc300/ex",
    "B2. Sum, Codeforces - Round 9, https://codeforces.com/contest/118/problem/B2, codeforces-118/b2",
    "A Sum, CSES - Open, https://cses.fi/241/task/C, cses-open/a-sum",
    "../.., ../.., https://judge.example/contest/../1, problem/problem"
  })
  void aContestGetsOneFolderWithAShortNameForEachTask(
      String name, String group, String url, String folder) throws IOException {
    post(task(name, group, url, 7));
    List<String> files = home.files();
    assertEquals(home.file(folder), deliveries.get(0).folder());
    post(task(name, group, url, 1));
    post(task(name, group, url, 7));
    assertEquals(files, home.files());
  }

  @Test
  void aTaskThatCameAloneStaysWhereItIsWhenItsContestComes() throws IOException {
    String url = "https://atcoder.jp/contests/abc352/tasks/abc352_";
    post(task("A - Sum", "AtCoder", url + "a", 1));
    post(task("A - Sum", "AtCoder", url + "a", 3));
    post(task("B - Sum", "AtCoder", url + "b", 3));
    post(task("B - Other", "AtCoder", url + "c", 3));
    assertEquals(
        Stream.of("a-sum", "a-sum", "abc352/b", "abc352/b-2").map(home::file).toList(),
        deliveries.stream().map(Inbox.Delivery::folder).toList());
  }

  @Test
  void webPagesAndNonProblemsAreRefused() throws IOException {
    assertEquals(403, post(PROBLEM, "Origin: https://page.example"));
    assertEquals(403, post(PROBLEM, "Origin: null"));
    assertEquals(405, send("GET / HTTP/1.1", new byte[0]));
    assertEquals(413, send("POST / HTTP/1.1\r\nContent-Length: 20000000", new byte[0]));
    for (String body :
        List.of(
            "", "[]", "{}", "{name: A}", "[".repeat(10_000), "{\"name\": \"A\", \"tests\": [1]}")) {
      assertEquals(400, post(body), body);
    }
    assertEquals(List.of(), home.files());
  }

  @Test
  void namedFilesInteractionAndOtherClassNamesAreCarriedOverOrNoted() throws IOException {
    post(
        PROBLEM.replace(
            "\"stdin\"}",
            "\"file\", \"fileName\": \"a.in\"}, \"output\": {\"type\": \"file\", \"fileName\":"
                + " \"../x\"}, \"interactive\": true, \"languages\": {\"java\": {\"mainClass\":"
                + " \"Solution\"}}"));
    Problem problem = Problem.read(home.file("a-sum"));
    assertEquals(
        List.of(Optional.of("a.in"), Optional.empty()),
        List.of(problem.settings().inputFile(), problem.settings().outputFile()));
    assertTrue(problem.has(Role.INTERACTOR));
    assertEquals("Solution", problem.settings().mainClass());
    assertEquals(2, deliveries.get(0).problem().notes().size());
  }

  @Test
  void aTakenPortIsPassedOverOrNamed() throws IOException {
    Inbox inbox = new Inbox(home.path(), new Template(Optional.empty()));
    assertThrows(
        SetupException.class,
        () -> new Listener(List.of(listener.port()), inbox, d -> {}, r -> {}));
    try (Listener second = new Listener(List.of(listener.port(), 0), inbox, d -> {}, r -> {})) {
      assertNotEquals(listener.port(), second.port());
    }
  }

  @Test
  void theTemplateOpensTheFilesThatTheJudgeNames() throws IOException {
    post(
        PROBLEM.replace(
            "\"stdin\"}",
            "\"file\", \"fileName\": \"\u9A6C.in\"}, \"output\": {\"type\": \"file\", \"fileName\": \"a.out\"}"));
    String main = home.read("a-sum/Main.java");
    assertTrue(main.contains("FastReader(new java.io.FileInputStream(\"\\u9a6c.in\"))"), main);
    assertTrue(main.contains("FastWriter(new java.io.FileOutputStream(\"a.out\"))"), main);
  }

  @Test
  void limitsThatNoJvmFitsOrThatAreMissingAreNamedAtOnce() throws IOException {
    post(PROBLEM.replace("128", "4").replace("1500", "null"));
    String notes = deliveries.get(0).notes().toString();
    assertTrue(
        notes.contains("no JVM fits a memory limit") && notes.contains("no usable time limit"),
        notes);
  }
}
