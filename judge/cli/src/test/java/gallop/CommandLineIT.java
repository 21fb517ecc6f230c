package gallop;

import static gallop.testing.Processes.awaitInLog;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gallop.run.Platform;
import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.Kit;
import gallop.testing.Pages;
import gallop.testing.Processes;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The commands that use the process's own streams and surroundings, through bin/gallop. */
@Execution(ExecutionMode.CONCURRENT)
class CommandLineIT {
  @TempDir Path temp;
  private Kit kit;
  private Folder sum;
  private Path log;

  @BeforeEach
  void makeProblem() throws Exception {
    kit = Kit.built(temp);
    sum = Folder.sum(temp);
    log = temp.resolve("log");
  }

  @Test
  void runUsesTheCallersStreamsOrACase() throws Exception {
    assertEquals(
        new Call(0, "9\n", ""), Processes.run(kit.command("run", sum), "4 5".getBytes(UTF_8)));
    sum.solution("assert false : \"checked\";" + Folder.SUM);
    assertEquals(new Call(0, "3\n", ""), kit.call("run", sum, "--case", "sample-1"));
    kit.call("run", sum, "--case", "sample-1", "--debug").exits(1).says("AssertionError: checked");
    kit.awaitNothingLeft();
  }

  @Test
  void aCompiledReferenceIsCachedByAllThatItIncludes() throws Exception {
    assumeTrue(Platform.find("g++", temp).isPresent(), "g++ is not installed");
    Path calls = temp.resolve("calls");
    sum.with("my c++", "#!/bin/sh\necho \"$*\" >>'" + calls + "'\nexec g++ \"$@\"\n")
        .with("tests/2.in", "1 2\n")
        .without("tests/Reference.java", "tests/sample-1.in", "tests/sample-1.ans")
        .with("tests/answer.h", "#define ANSWER \"3\"\n")
        .with(
            "tests/reference.cpp",
            "#include <cstdio>\n#include \"answer.h\"\nint main() { puts(ANSWER); }\n");
    assertTrue(sum.file("my c++").toFile().setExecutable(true));
    ProcessBuilder test = kit.command("test", sum, "--json");
    test.environment().put("CXX", sum.file("my c++").toString());
    Processes.run(test, new byte[0]).verdict("AC");
    Processes.run(test, new byte[0]).verdict("AC");
    assertEquals(1, StringUtils.countMatches(Files.readString(calls), " -o "));
    sum.with("tests/answer.h", "#define ANSWER \"4\"\n");
    Processes.run(test, new byte[0]).verdict("WA");

    test.environment().put("CXX", "no-such-compiler -O1");
    Processes.run(test, new byte[0]).verdict("FAIL").refuses("no-such-compiler", "set CXX");
    kit.awaitNothingLeft();
  }

  @Test
  void watchSurvivesCompileErrorsAndSavingByRenaming() throws Exception {
    Process harness = Kit.start(kit.command("test", sum, "--watch"), log);
    try {
      awaitInLog(log, "AC: 1 of 1");
      sum.solution("oops");
      awaitInLog(log, "CE: ");
      sum.without("Main.java").with("Main.java.tmp", Folder.program("Main", "out.println(4);"));
      Files.move(sum.file("Main.java.tmp"), sum.file("Main.java"));
      awaitInLog(log, "expected 3, found 4");
      sum.with("tests/more/2.ans", "4\n").with("tests/more/2.in", "2 2\n");
      awaitInLog(log, "WA: 1 of 2");
      sum.with("lib/Value.java", "package lib; public class Value { public static int x = 5; }")
          .solution("out.println(lib.Value.x);");
      awaitInLog(log, "expected 3, found 5");
      sum.with("lib/Value.java", "package lib; public class Value { public static int x = 66; }");
      awaitInLog(log, "expected 3, found 66");
    } finally {
      harness.destroy();
    }
    kit.awaitNothingLeft();
  }

  @Test
  void listenFetchesAStatementOnlyWhenItIsToldTo() throws Exception {
    try (Pages pages = new Pages()) {
      String problem =
          "{'name': 'Sum', 'url': '%s', 'tests': [{'input': '4 5', 'output': '9'}]}"
              .formatted(pages.serve("/sum", 200, Pages.SUM.getBytes(UTF_8)))
              .replace('\'', '"');
      send(problem, kit.command("listen", temp.resolve("plain"), "--port", 0), "1 sample");
      send(
          problem,
          kit.command("listen", temp.resolve("round"), "--port", 0, "--statements"),
          "That is now");
      assertEquals(1, pages.requests.get());
      assertEquals(Pages.SUM_SPEC, Files.readString(temp.resolve("round/sum/tests/input.spec")));
      send(
          problem.replace("\"tests\"", "\"batch\": {\"size\": 2}, \"tests\""),
          kit.command("listen", temp.resolve("batch"), "--port", 0, "--statements"),
          "contest/sum: wrote tests/input.spec");
    }
  }

  private void send(String problem, ProcessBuilder listen, String awaited) throws Exception {
    Path own = Files.createTempFile(temp, "listen", ".log");
    Process harness = Kit.start(listen, own);
    try {
      awaitInLog(own, "Ctrl-C stops");
      String address = Files.readString(own).replaceAll("(?s).*(127.0.0.1:\\d+).*", "http://$1/");
      HttpURLConnection post =
          (HttpURLConnection) URI.create(address).toURL().openConnection(java.net.Proxy.NO_PROXY);
      post.setDoOutput(true);
      post.getOutputStream().write(problem.getBytes(UTF_8));
      assertEquals(200, post.getResponseCode());
      awaitInLog(own, awaited);
    } finally {
      harness.destroy();
    }
  }

  @Test
  void listenMakesAWorkingProblemWhateverTheLocale() throws Exception {
    ProcessBuilder listen = kit.command("listen", temp.resolve("contest"), "--port", 0);
    listen.environment().put("LC_ALL", "C");
    String problem =
        "{\"name\": \"A. \u9A6C\", \"tests\": [{\"input\": \"1\\n\", \"output\": \"2\"}]}";
    send(problem, listen, "a-\u9A6C: A. \u9A6C, 1 sample");
    Path solution = temp.resolve("contest/a-\u9A6C/Main.java");
    Files.writeString(
        solution, Files.readString(solution).replaceFirst("// For example: .*", "out.println(2);"));
    ProcessBuilder check = kit.command();
    check.command().addAll(0, List.of("bash", "-c", "\"$0\" check contest/*"));
    Processes.run(check.directory(temp.toFile()), new byte[0]).exits(0).says("is fit");
  }

  @Test
  void theDesktopsLocaleAndOptionsDoNotReachTheSolution() throws Exception {
    sum.solution("out.printf(\"%.2f %s%n\", 1.5, System.getProperty(\"leak\"));")
        .with("tests/sample-1.ans", "1.50 null\n");
    ProcessBuilder test = kit.command("test", sum);
    test.environment().put("LC_ALL", "de_DE.UTF-8");
    test.environment().put("_JAVA_OPTIONS", "-Duser.language=de -Duser.country=DE -Dleak=1");
    Processes.run(test, new byte[0]).exits(0);
  }

  @Test
  void copyHandsTheClipboardExactlyTheTestedBytes() throws Exception {
    Folder tools = Folder.empty(temp).with("pbcopy", "#!/bin/sh\ncat > \"$0.bytes\"\n");
    assertTrue(tools.file("pbcopy").toFile().setExecutable(true));
    ProcessBuilder check =
        kit.command(
            "check",
            sum.with("Main.java", sum.read("Main.java").replace("\n", "\r\n")),
            "--copy",
            "--output",
            tools.file("Main.java"));
    check.environment().put("PATH", tools + ":" + System.getenv("PATH"));
    Processes.run(check, new byte[0]).exits(0).says("on the clipboard");
    assertEquals(tools.read("Main.java"), tools.read("pbcopy.bytes"));
  }

  @Test
  void theUsersOwnTemplateIsFoundInTheirConfiguration() throws Exception {
    new Folder(temp).with("config/gallop/template/Main.java", "class Main {} // mine\n");
    kit.call("new", temp.resolve("fresh")).exits(0);
    assertEquals("class Main {} // mine\n", Files.readString(temp.resolve("fresh/Main.java")));
  }

  @Test
  void theUsersOwnSettingsAreDefaultsInWorkersTooButYieldToAPackage() throws Exception {
    String defaults = "config/gallop/problem.properties";
    Folder home = new Folder(temp).with(defaults, "time-factor = 10\nfloat-tolerance = 0.01\n");
    sum.solution("out.println(in.nextLong() + in.nextLong() + 0.001);");
    kit.call("stress", sum, "--runs", 20, "--json").verdict("AC").mode("warm");
    home.with("pack/problem.yaml", "name: Sum\n")
        .with("pack/data/secret/1.in", "1 2\n")
        .with("pack/data/secret/1.ans", "3\n");
    Folder imported = Folder.empty(temp).solution(sum.file("Main.java"));
    kit.call("import", home.file("pack"), imported).exits(0);
    kit.call("test", imported, "--json").verdict("WA");
    kit.call("test", sum.settings("float-tolerance = none"), "--json").verdict("WA");
    home.with(defaults, "# mine\ntime-factor = slow\n");
    kit.call("test", sum).refuses("gallop/problem.properties:2", "such as 1.5");
  }

  /** A leak of 40 bytes a run, in the harness or in the worker, would fill its heap. */
  @Test
  void memoryStaysFlatInASmallHeap() throws Exception {
    String echo =
        "public class %s { public static void main(String[] args) throws Exception { System.out.println(%s); } }";
    sum.settings("memory-limit = 8MB")
        .with("tests/sample-1.ans", "49\n") // The sample's first byte, which both programs print.
        .with("Main.java", echo.formatted("Main", "System.in.read()"))
        .with("tests/Reference.java", echo.formatted("Reference", "System.in.read()"))
        .with("tests/Generator.java", echo.formatted("Generator", "args[0]"));
    kit.call("stress", sum, "--runs", 1).exits(0); // Compiling needs a larger heap than searching.
    ProcessBuilder stress = kit.command("stress", sum, "--runs", 250_000, "-j", 1, "--json");
    stress.environment().put("JDK_JAVA_OPTIONS", "-Xmx10m");
    Call call = Processes.run(stress, new byte[0]).verdict("AC").mode("warm").says("-Xmx10m");
    assertEquals(250_000, call.json().get("runs").getAsInt());
  }

  @Test
  void runNamesTheCauseOfAMissingFile() throws Exception {
    sum.solution("new FileReader(\"input.txt\");");
    kit.call("run", sum).exits(1).says("input-file", "ONLINE_JUDGE");
  }
}
