package gallop.watch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Build;
import gallop.compile.Source;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.run.Workspace;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

class SanitizerTest {
  @TempDir Path temp;

  @Test
  void itReportsEachFaultAndNoMeantWrapAndChangesNoResult() throws Exception {
    Folder folder = Folder.empty(temp).solution(Folder.FIXTURES.resolve("Wrapping.java"));
    List<String> lines = folder.read("Main.java").lines().toList();
    List<String> expected =
        IntStream.range(0, lines.size())
            .filter(i -> lines.get(i).contains("// -> "))
            .mapToObj(i -> i + 1 + " " + StringUtils.substringAfter(lines.get(i), "// -> "))
            .toList();
    Problem problem = Problem.read(folder.path());
    try (Scratch scratch = new Scratch();
        Workspace workspace = scratch.newWorkspace()) {
      Programs programs = Programs.of(problem, Source.read(folder.file("Main.java")), scratch);
      Sanitizer watch = new Sanitizer(programs);
      Path log = workspace.newPath("log");
      Limits limits = Limits.ofHelper(problem.settings());
      Execution plain =
          programs.inJvm(Role.SOLUTION, List.of()).run(List.of(), Content.EMPTY, limits, workspace);
      Execution watched = watch.program(log).run(List.of(), Content.EMPTY, limits, workspace);
      assertTrue(watched.succeeded(), watched.stderr()::text);
      assertEquals(plain.output().head(), watched.output().head());
      assertEquals(
          String.join("\n", expected),
          watch.read(log).wraps().stream()
              .map(wrap -> wrap.line() + " " + wrap.what())
              .collect(Collectors.joining("\n")));
    }
  }

  @Test
  void theLibrarysOwnTricksExcuseNothingInTheSolution() throws IOException {
    Folder sum =
        Folder.sum(temp)
            .solution(
                """
                FastWriter fast = new FastWriter(out); long big = new FastReader(System.in).nextLong() * 5_000_000_000L;
                fast.println((int) big);
                LongMap map = new LongMap(); map.put(big * big, big);
                fast.println(map.getOrDefault(0, big) * big);
                fast.println((int) Numbers.gcd(big, big));
                fast.println(Modular.power(big, 2, 998244353) * big * big);
                """);
    for (String form : List.of("as it is", "bundled")) {
      Call call = sum.call("run", "--debug", "--case", "sample-1").exits(0);
      assertEquals(5, StringUtils.countMatches(call.err(), "does not fit"), form + ": " + call);
      sum.call("bundle").exits(0);
    }
  }

  @Test
  void aWrapDecidesUnderDebugUnlessTheOutputIsRight() throws IOException {
    Folder sum =
        Folder.sum(temp)
            .with("tests/sample-1.in", "2000000000 2000000000\n")
            .with("tests/sample-1.ans", "4000000000\n");
    String wrap = "Main.java:5: 2000000000 + 2000000000 is 4000000000";
    sum.solution("out.println((int) in.nextLong() + (int) in.nextLong());")
        .test("WA")
        .says(wrap, "out.println((int)");
    sum.call("test", "--debug", "--json").verdict("OVERFLOW").says(wrap);
    sum.solution("String.valueOf((int) in.nextLong() + (int) in.nextLong());")
        .call("run", "--debug", "--case", "sample-1")
        .exits(0)
        .says(wrap);
    sum.solution("out.println(Integer.toUnsignedLong((int) in.nextLong() + (int) in.nextLong()));");
    sum.call("test", "--debug", "--json").verdict("AC").says("the output is right", wrap);
    sum.test("AC").omits(wrap);
    sum.solution("assert false;" + Folder.SUM)
        .call("test", "--debug", "--json")
        .verdict("RE")
        .says("AssertionError");
  }

  @Test
  void aWrongAnswerInStressMentionsItsWrap() throws IOException {
    Folder.sum(temp)
        .without("tests/Generator.java")
        .with("tests/input.spec", "a b\n1 <= a, b <= 2e9\n")
        .solution("out.println((int) in.nextLong() + (int) in.nextLong());")
        .call("stress", "--runs", 2000, "--seed", 1)
        .exits(1)
        .says("Main.java:5: ", "which does not fit an int");
  }

  @Test
  void aMethodTooLongToRewritePassesOnlyWhereTheOutputIsRight() throws IOException {
    Folder sum = Folder.sum(temp).solution("int x = 0;" + "x++;".repeat(15_000) + Folder.SUM);
    sum.call("test", "--debug").exits(0).says("the arithmetic was not watched");
    sum.without("tests/Reference.java", "tests/sample-1.in", "tests/sample-1.ans")
        .with("tests/input.spec", "a b\na = 1\nb = 2\n")
        .call("probe", "--json")
        .verdict("UNCHECKED")
        .says("the arithmetic was not watched");
  }

  @Test
  void aLineThatTheUserHasEditedInABundledClassIsWatched() throws IOException {
    Folder sum =
        Folder.sum(temp)
            .solution(
                "FenwickTree sums = new FenwickTree(1); sums.add(0, 1L << 40); out.println(sums.sum(0, 1));");
    sum.call("bundle").exits(0);
    sum.with("Main.java", sum.read("Main.java").replace("+= amount;", "+= (int) amount;"))
        .call("run", "--debug", "--case", "sample-1")
        .says("the value is 1099511627776");
  }

  @Test
  void everyBundledClassOfTheKitIsPassedOver() throws Exception {
    String uses =
        Stream.of(Folder.CHECKOUT.resolve("library/src/main/java").toFile().list())
            .map(file -> "out.println(" + file.replace(".java", ".class") + ");")
            .collect(Collectors.joining());
    Folder folder = Folder.empty(temp).solution(uses);
    folder.call("bundle").exits(0);
    try (Scratch scratch = new Scratch()) {
      Programs programs =
          Programs.of(Problem.read(folder.path()), Source.read(folder.file("Main.java")), scratch);
      Build build = programs.classes().build(Role.SOLUTION);
      Lines lines = new Lines(build);
      build
          .classes()
          .files()
          .forEach(
              (type, bytes) -> {
                ClassNode node = new ClassNode();
                new ClassReader(bytes).accept(node, 0);
                boolean watched =
                    node.methods.stream()
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .anyMatch(
                            at ->
                                at instanceof LineNumberNode line
                                    && lines.number(type, line.line) != 0);
                assertEquals(type.startsWith("Main"), watched, type);
              });
      assertEquals(List.of(), new Sanitizer(programs).constants());
    }
  }
}
