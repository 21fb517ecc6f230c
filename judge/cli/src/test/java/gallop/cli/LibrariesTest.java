package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A solution that uses classes which its file does not hold. */
class LibrariesTest {
  private static final String ADDER =
      "public class Adder {\n  public static long add(long a, long b) {\n    return %s;\n  }\n}\n";
  private static final String USES_ADDER = "out.println(Adder.add(in.nextLong(), in.nextLong()));";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp);
  }

  /** The other files that it is compiled with, by their paths in the folder. */
  private String others() throws Exception {
    return new ProblemClasses(Problem.read(sum.path()), Source.read(sum.file("Main.java")))
        .build(Role.SOLUTION).others().stream()
            .map(unit -> unit.source().file().toString().replace(sum + "/", ""))
            .toList()
            .toString();
  }

  @Test
  void aProjectWithPackagesIsNamedByItsFileAndPassesTheKitsTypesAround() throws IOException {
    Folder round =
        new Folder(
            Files.move(sum.path(), Files.createDirectory(temp.resolve("src")).resolve("round")));
    new Folder(temp)
        .with(
            "src/io/In.java",
            "package io; public class In { public static long sum(FastReader in) { return in.nextLong() + in.nextLong(); } }");
    String body = "out.println(io.In.sum(new FastReader(System.in)));";
    Path file =
        round.with("Two.java", "package round;" + Folder.program("Two", body)).file("Two.java");
    Call test = Call.gallop("test", file, "--json").verdict("AC");
    assertEquals(round.toString(), test.json().get("folder").getAsString());
    test.says("cannot be pasted");
    Call.gallop("stress", file, "--runs", 50, "-j", 1, "--json").verdict("AC").mode("warm");
    Call.gallop("test", file, "--solution", file).refuses("give one of them");
    round
        .with("Main.java", "package round;" + round.read("Main.java"))
        .test("AC")
        .says("cannot be pasted");
  }

  @Test
  void anEditToALibraryIsNeverServedFromTheCache() throws IOException {
    sum.solution(USES_ADDER)
        .settings("library = \"my lib\"")
        .with("my lib/deep/Adder.java", ADDER.formatted("a + b"))
        .test("AC");
    sum.with("my lib/deep/Adder.java", ADDER.formatted("a - b")).test("WA");
    sum.with("Adder.java", ADDER.formatted("a / (b - 2)"))
        .test("RE")
        .says("at Adder.java:3, called from Main.java:5");
    sum.with("Adder.java", ADDER.formatted("c"))
        .test("CE")
        .says(sum.file("Adder.java") + ":3: error");
    sum.settings("library = nowhere")
        .call("test")
        .refuses("problem.properties:1", "is not a folder");
  }

  @Test
  void unrelatedFilesDoNoHarm() throws Exception {
    sum.with("Broken.java", "class {")
        .with("Queue.java", Folder.program("Queue", "oops"))
        .with("IntQueue.java", Folder.program("Main", ""))
        .with("B.java", Folder.program("B", "") + "class DisjointSets {} class Pair {}")
        .with("Random.java", "class Random {}");
    sum.solution("new Random();");
    assertEquals("[]", others());
    sum.solution("Queue<Long> q; IntQueue i; new DisjointSets(1); int B, Broken;");
    assertEquals("[gallop-library/DisjointSets.java, gallop-library/IntQueue.java]", others());
    sum.solution("Random r; B b;");
    assertEquals("[B.java, Random.java]", others());
    sum.solution("Pair p;").test("CE").says("cannot find symbol");
  }

  @Test
  void theUsersClassWinsOverTheKitsButNotInsideTheKit() throws Exception {
    sum.settings("library = lib")
        .with("lib/Sets.java", "class DisjointSets { int mine; }")
        .with("lib/x/IntQueue.java", "package x; public class IntQueue { public int mine; }")
        .with(
            "Main.java",
            "import x.*;"
                + Folder.program(
                    "Main", "new DisjointSets().mine = new IntQueue().mine; Kruskal k;"));
    assertTrue(
        others()
            .startsWith("[lib/Sets.java, lib/x/IntQueue.java, gallop-library/DisjointSets.java"));
  }

  @Test
  void aLibraryMayBeSavedInAnyWayThatLeavesItsCodeClear() throws Exception {
    String right = ADDER.formatted("a + b") + "// \u9A6C\u8D70\u65E5\n";
    sum.solution(USES_ADDER);
    sum.with("Adder.java", "\uFEFF" + right.replace("\n", "\r\n"));
    assertEquals("[Adder.java]", others());
    sum.with("Adder.java", ADDER.formatted("new ArrayList<Long>().size()"));
    assertEquals("[Adder.java]", others());
    sum.with("Adder.java", right.getBytes(UTF_16));
    assertEquals("[Adder.java]", others());
    sum.with("Adder.java", right.getBytes("GBK"));
    assertEquals("[Adder.java]", others());
    sum.with("Adder.java", ADDER.formatted("\"\u9A6C\".length()").getBytes("GBK"))
        .test("CE")
        .says("Adder.java:3", "GBK");
  }

  @Test
  void aClassThatJavaHidesGetsAHintAndAddedImportsAreNotQuoted() throws IOException {
    sum.solution(USES_ADDER).with("Adder.java", "package lib;" + ADDER.formatted("a + b"));
    sum.test("CE").says("Adder.java is in a package; write import lib.Adder;");
    sum.with("Main.java", "class Main { IntQueue q = 1; }")
        .call("test")
        .says("\nclass Main { IntQueue q = 1; }\n" + " ".repeat(26) + "^");
  }

  @Test
  void aReferenceThatSharesAClassCanFailASolutionButNotPassIt() throws IOException {
    String why = "the reference shares Adder.java with the solution";
    sum.with("Adder.java", ADDER.formatted("a + b"))
        .helper("Reference", USES_ADDER)
        .without("tests/sample-1.ans");
    sum.test("AC").omits("shares");
    sum.solution(USES_ADDER).test("UNCHECKED").says(why);
    sum.call("stress", "--runs", 20, "-j", 1, "--json").verdict("UNCHECKED").says(why);
    sum.call("check", "--output", temp.resolve("Out.java")).exits(2).says(why);
    sum.solution("out.println(Adder.add(1, 1));").test("WA");
    String usesKit = "new IntQueue();" + Folder.SUM;
    sum.solution(usesKit).helper("Reference", usesKit).test("AC");
  }

  @Test
  void arithmeticIsWatchedInTheUsersLibraryUnderItsOwnName() throws IOException {
    sum.solution(USES_ADDER)
        .with("Adder.java", ADDER.formatted("(int) a + (int) b"))
        .with("tests/input.spec", "a b\n1 <= a, b <= 2e9\n");
    Call probe =
        sum.call("probe", "--json")
            .verdict("OVERFLOW")
            .says("Adder.java:3: ", "in: return (int) a");
    assertTrue(probe.json().getAsJsonObject("failure").get("line").isJsonNull());
  }
}
