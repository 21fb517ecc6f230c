package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gallop.problem.Role;
import gallop.run.Platform;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Helpers as strangers write them. A test whose compiler is not installed is skipped. */
class ReferenceLanguagesTest {
  private static final String C_SUM =
      "int main() { long long a, b; scanf(\"%lld %lld\", &a, &b); printf(\"%lld\\n\", a + b); }\n";
  private static final String CPP = "#include <cstdio>\n" + C_SUM;
  private static final String PYTHON = "print(sum(map(int, input().split())))\n";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp).without("tests/Reference.java").settings("time-limit = 20s");
    sum.with("tests/unanswered.in", "40 2\n");
  }

  private static void needs(String program) {
    assumeTrue(Platform.find(program, Path.of("")).isPresent(), program + " is not installed");
  }

  private Call test(String name, String source) throws IOException {
    return sum.with(name, source).call("test", "--json", "--reference", name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ac.cpp", "a b; $c.CC", "ac.c", "ac.py"})
  void stressFindsAndShrinksWithAReferenceInAnyLanguage(String name) throws IOException {
    needs(name.endsWith("py") ? "python3" : "g++");
    sum.with(name, name.endsWith("py") ? PYTHON : "#include <stdio.h>\n" + C_SUM)
        .solution("long a = in.nextLong(); out.println(a > 3 ? -1 : a + in.nextLong());");
    Call call = sum.call("stress", "--reference", name, "--shrink-time", "2m", "--json");
    assertEquals("4 0\n", call.verdict("WA").mode("warm").failingInput());
  }

  /**
   * A copy that went wrong would show as a disagreement with a real start, and end the warm runs.
   */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "import sys\nprint(sum(map(int, sys.stdin.buffer.read().split())))\nexit()",
        "import os\nout = open(1, 'w')\nout.write(str(sum(map(int, os.read(0, os.fstat(0).st_size).split()))))",
        "import threading, time\ndef main():\n  time.sleep(0.01)\n  print(sum(map(int, input().split())))\n"
            + "if __name__ == '__main__':\n  threading.Thread(target=main).start()",
        "import atexit, beside\natexit.register(lambda: print(beside.answer))"
      })
  void pythonsWaysToReadAndToEndWorkInCopiesOfOneProcess(String source) throws IOException {
    needs("python3");
    sum.with("tests/reference.py", source)
        .with("tests/beside.py", "answer = sum(map(int, input().split()))");
    sum.call("stress", "--runs", 20, "--json").verdict("AC").mode("warm");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ac.cpp", "ac.py"})
  void aCopyThatHangsOrCrashesIsLeftOut(String name) throws IOException {
    needs(name.endsWith("py") ? "python3" : "g++");
    String python =
        "a, b = map(int, input().split())\nwhile a == 7: pass\nassert a != 8\nprint(a + b)";
    String cpp =
        "#include <cassert>\n#include <cstdio>\nint a, b, c = scanf(\"%d %d\", &a, &b);"
            + " int main() { for (volatile int x = a; x == 7;); assert(a != 8); printf(\"%d\", a + b); }";
    // Only draws that are pushed to their bounds give a 7 or an 8.
    sum.with(name, name.endsWith("py") ? python : cpp)
        .helper(
            "Generator",
            "Random r = new Random(Long.parseLong(args[0])); int x = r.nextInt(1 << 30); out.println((x == 0 ? 7 : x == (1 << 30) - 1 ? 8 : x) + \" 1\");");
    sum.call("stress", "--reference", name, "--runs", 15, "--seed", 1, "--json")
        .verdict("AC")
        .mode("warm")
        .says("left out");
  }

  @Test
  void aJavaReferenceMayHaveAnyClassNameAndPackage() throws IOException {
    test("friend/Main.java", "package x.y;\n" + Folder.program("Solution", Folder.SUM))
        .verdict("AC");
    sum.with("tests/reference.java", Folder.program("Main", "/* old */" + Folder.SUM)).test("AC");
  }

  @Test
  void allFourHelpersAreFoundByName() throws IOException {
    needs("g++");
    needs("python3");
    sum.without("tests/Generator.java")
        .with("tests/Reference.java", Role.REFERENCE.stub())
        .with("tests/REFERENCE.cpp", CPP)
        .with("tests/generator.py", "import sys\nprint(sys.argv[1], 5)\n")
        .with(
            "tests/Checker.py",
            "import sys\nsys.exit(int(open(sys.argv[2]).read()) != -int(open(sys.argv[3]).read()))\n")
        .without("tests/sample-1.in", "tests/sample-1.ans");
    sum.call("stress", "--runs", 2, "--shrink-time", "1ms", "--json").verdict("WA").says("checker");
    sum.solution("out.println(-in.nextLong() - in.nextLong());");
    sum.call("stress", "--runs", 5, "--json").verdict("AC");

    sum.without("tests/Checker.py")
        .with(
            "tests/interactor.c",
            "#include <stdio.h>\nint main() { int x = 0; puts(\"1 2\"); fflush(stdout); scanf(\"%d\", &x); return x != -3; }\n");
    sum.call("test", "--case", "unanswered", "--json").verdict("AC");
    sum.solution(Folder.SUM).call("test", "--case", "unanswered", "--json").verdict("WA");
  }

  @Test
  void twoForOneRoleAreRefusedUnlessAnotherIsNamed() throws IOException {
    sum.with("tests/reference.py", "oops(").with("tests/Reference.cpp", "oops");
    sum.call("test", "--case", "sample-1").refuses("Reference.cpp", "reference.py", "keep one");
    test("ac.java", Folder.program("Main", "/* other */" + Folder.SUM)).verdict("AC");
    sum.settings("reference = read a b; echo $((a + b))").test("AC");
    test("ac.java", Folder.program("Main", "out.println(3);")).verdict("WA");
  }

  @Test
  void aCheckerThatWouldBePassedOverIsRefused() throws IOException {
    sum.with("tests/checker.cpp.txt", "").call("test").refuses("rename it to checker.cpp");
    sum.without("tests/checker.cpp.txt").with("interactor.py", "");
    sum.call("test").refuses("move it into tests/");
  }

  @Test
  void cppIsBuiltAsOnAJudge() throws IOException {
    needs("g++");
    sum.with("lib/add.h", "consteval int zero() { return 0; }\n").with("lib/cstdio", "a binary");
    String deep =
        """
        #include <cstdio>
        #include <add.h>
        #if !defined(ONLINE_JUDGE) || !defined(__OPTIMIZE__)
        #error
        #endif
        int dive(int n) { volatile char pad[1000]; pad[0] = 0; return n ? dive(n - 1) + pad[0] : zero(); }
        int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b + dive(100000)); }
        """;
    test("lib/deep.cpp", deep).verdict("AC");
    sum.call("stress", "--reference", "lib/deep.cpp", "--runs", 2, "--json")
        .verdict("AC")
        .mode("warm");
    test("old.cpp", "int concept;\n" + CPP).verdict("AC");
  }

  @Test
  void aReferenceMayUseTheJudgesFiles() throws IOException {
    needs("python3");
    sum.settings("input-file = a.in", "output-file = a.out", "time-limit = 20s")
        .solution(
            "in = new Scanner(new File(\"a.in\")); out = new PrintStream(\"a.out\");" + Folder.SUM)
        .with("adding.py", "def add(line): return sum(map(int, line.split()))\n");
    test("ac.py", "import adding\nopen('a.out', 'w').write(str(adding.add(open('a.in').read())))\n")
        .verdict("AC");
    assertFalse(sum.files().toString().matches(".*(a\\.out|pycache).*"), sum.files()::toString);
  }

  @Test
  void whatIsMissingGetsOneLine() throws IOException {
    needs("g++");
    needs("python3");
    test("ac.cpp", "#include <atcoder/none>\n" + CPP)
        .verdict("FAIL")
        .refuses("ac.cpp: includes atcoder/none", "beside it");
    test("ac.py", "import no_such_module\n" + PYTHON)
        .verdict("FAIL")
        .refuses("ac.py: needs the Python module no_such_module", "pip");
    sum.without("tests/sample-1.ans")
        .call("stress", "--reference=ac.py")
        .refuses("pip")
        .omits("note");
    sum.with("ac.cpp", CPP.getBytes(StandardCharsets.UTF_16));
    sum.call("stress", "--reference=ac.cpp").refuses("save it as UTF-8");
    test("ac.rs", "fn main() {}").verdict("FAIL").refuses("ac.rs", "build it");
    sum.call("test", "--reference", "none.cpp").refuses("none.cpp: no such file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"test", "stress", "probe", "check", "gen"})
  void aReferenceThatDoesNotCompileIsAFail(String command) throws IOException {
    needs("g++");
    sum.with("ac.cpp", "int main() {\n oops;\n}\n");
    Object[] options =
        command.equals("gen")
            ? new Object[] {"--reference=ac.cpp", "--save=1"}
            : new Object[] {"--reference=ac.cpp"};
    sum.call(command, options).exits(2).says("the reference does not compile", "ac.cpp:2:", "FAIL");
  }

  @Test
  void aSyntaxErrorInPythonNamesItsLine() throws IOException {
    needs("python3");
    test("ac.py", "x = 1\nprint x\n")
        .verdict("FAIL")
        .says("does not compile", "line 2")
        .omits("Traceback");
  }

  @Test
  void anExecutableRunsButOtherTextIsNotTakenForCommands() throws IOException {
    sum.with("run", "#!/bin/sh\nread a b; echo $((a + b))\n").with("text", "echo 3\n");
    assertTrue(
        sum.file("run").toFile().setExecutable(true)
            && sum.file("text").toFile().setExecutable(true));
    sum.call("test", "--reference", "run", "--json").verdict("AC");
    sum.call("test", "--reference", "text").refuses("nor an executable");
  }

  @Test
  void importBringsNoProgramAlong() throws IOException {
    Path ran = temp.resolve("ran");
    String program = "open('" + ran + "', 'w')\n";
    Folder pack =
        Folder.empty(temp)
            .with("1.in", "1 1\n")
            .with("1.ans", "2\n")
            .with("reference.py", program)
            .with("checker.py", program);
    sum.call("test", "--cases", pack).exits(2).says("need their checker");
    Call.gallop("import", pack, sum).exits(0);
    sum.call("check").exits(2).says("need their checker");
    assertFalse(Files.exists(ran) || sum.files().toString().contains(".py"));
  }
}
