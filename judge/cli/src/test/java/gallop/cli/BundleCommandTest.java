package gallop.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;

class BundleCommandTest {
  private static final String USES_READER =
      "FastReader reader = new FastReader(System.in); out.println(reader.nextLong() +"
          + " reader.nextLong());";

  @TempDir Path temp;
  private Folder sum;

  @BeforeEach
  void makeProblem() throws IOException {
    sum = Folder.sum(temp).solution(USES_READER);
  }

  @Test
  void bundlingMakesItCompileAndASecondRunChangesNothing() throws IOException {
    String own = sum.read("Main.java");
    sum.call("bundle", "--check").exits(1);
    assertEquals(own, sum.read("Main.java"));
    sum.call("bundle").exits(0).says("now holds FastReader");
    String bundled = sum.read("Main.java");
    sum.call("bundle").exits(0).says("up to date");
    assertEquals(bundled, sum.read("Main.java"));
    sum.call("bundle", "--check").exits(0);
    sum.settings("java = 8").test("AC");
    sum.with("Main.java", bundled.replace(USES_READER, Folder.SUM)).call("bundle").exits(0);
    assertFalse(sum.read("Main.java").contains("FastReader"));
  }

  @Test
  void trimmingKeepsAllOwnCodeAndWhatThatUses() throws IOException {
    String own =
        sum.read("Main.java") + "class Spare { int one() { return new IntQueue().size(); } }\n";
    sum.with("Main.java", own).call("bundle", "--trim").exits(0).says("FastReader, IntQueue");
    String trimmed = sum.read("Main.java");
    assertTrue(trimmed.replaceAll("import java\\.[\\w.]+;\n", "").startsWith(own), trimmed);
    assertTrue(
        trimmed.contains("int size()") && !trimmed.matches("(?s).*(poll|nextLine|/\\*\\*).*"));
    sum.call("bundle", "--check").exits(0);
    sum.call("check").exits(0);
    // A member that was trimmed away is there for 'test' all the same.
    sum.with("Main.java", trimmed.replace("reader.nextLong() +", "(long) reader.nextDouble() +"));
    sum.test("AC").says("cannot be pasted");
    sum.call("bundle", "--check").exits(1).says("run 'bundle --trim'");
    sum.call("bundle").exits(0);
    assertTrue(sum.read("Main.java").contains("int poll()"));
    sum.solution("FastReader r = 1;").call("bundle", "--trim").refuses("does not compile");
  }

  @Test
  void theUsersClassesJoinItWhereItsOwnCodeCanStay() throws IOException {
    sum.with(
            "IntQueue.java",
            "import static java.lang.Math.abs;\npublic class IntQueue {\n  static int three() { return abs(new DisjointSets(3).count()); }\n  void spare() {}\n}\n")
        .solution("out.println(IntQueue.three());");
    sum.call("bundle").exits(0).says("now holds DisjointSets, IntQueue");
    assertTrue(sum.read("Main.java").contains("spare"));
    sum.call("bundle", "--trim").exits(0);
    sum.call("bundle", "--check").exits(0);
    assertFalse(sum.read("Main.java").contains("spare"));
    sum.call("check", "--no-probe").exits(0);
    sum.with("lib/A.java", "package lib; public class A {}").solution("lib.A a;");
    sum.call("bundle").refuses("check --output");
    sum.call("bundle", "--trim").refuses("check --output");
  }

  @Test
  void editsBelowTheMarkerAreNeverLost() throws IOException {
    sum.call("bundle");
    String bundled = sum.read("Main.java");
    for (String edited :
        List.of(
            bundled + "class Mine {}\n",
            bundled.replace("public long nextLong", "long nextLong"))) {
      sum.with("Main.java", edited).call("bundle").refuses("edits below this marker");
      sum.call("bundle", "--check").exits(1);
      assertEquals(edited, sum.read("Main.java"));
    }
    sum.with("Main.java", bundled.replace("\n", "\r\n")).call("bundle", "--check").exits(0);
  }

  @Test
  void anOlderReleasesCodeIsBroughtUpToDate() throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update("final class FastReader {}".getBytes(UTF_8));
    String old =
        "// ==== Gallop library %08x ====\n\nfinal class FastReader {}\n"
            .formatted(checksum.getValue());
    sum.with("Main.java", sum.read("Main.java") + old).call("bundle").exits(0);
    sum.test("AC");
  }

  @Test
  void aLinkStaysALinkAndASyntaxErrorChangesNothing() throws IOException {
    Files.createSymbolicLink(
        sum.file("Main.java"), Files.move(sum.file("Main.java"), sum.file("real.txt")));
    sum.call("bundle").exits(0);
    assertTrue(
        Files.isSymbolicLink(sum.file("Main.java"))
            && sum.read("real.txt").contains("class FastReader"));
    sum.solution("int x = ;").call("bundle").refuses("Main.java:5", "syntax error");
  }

  @Test
  void aClassThatTheLibraryCannotUseIsNamedAndNothingChanges() throws IOException {
    String own = Folder.program("Main", "Kruskal k;") + "class DisjointSets {}\n";
    sum.with("Main.java", own).call("bundle").refuses("DisjointSets clashes");
    assertEquals(own, sum.read("Main.java"));
    String moved =
        Files.readString(Folder.CHECKOUT.resolve("library/src/main/java/DisjointSets.java"));
    sum.with("Main.java", Folder.program("Main", "Kruskal k;") + moved.replaceAll("import .*", ""))
        .call("bundle")
        .exits(0);
  }

  @Test
  void theKitTakesAClassThatWasMovedAboveTheMarker() throws IOException {
    String moved = Files.readString(Folder.CHECKOUT.resolve("library/src/main/java/Graph.java"));
    String own = Folder.program("Main", "new StrongComponents(Graph.directed(1));" + Folder.SUM);
    sum.with(
        "Main.java",
        own
            + "class Math {}\n"
            + moved.replaceAll("import .*", "").replace("Math.", "java.lang.Math."));
    sum.call("bundle").exits(0).omits("Graph");
    sum.call("bundle", "--trim").exits(0).omits("Graph");
    sum.test("AC").omits("cannot be pasted");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCompactSourceFileCanBeBundled() throws IOException {
    sum.with(
        "Main.java",
        "void main() { var in = new FastReader(System.in); int[] x = {in.nextInt(), in.nextInt()}; RadixSort.sort(x); IO.println(x[0] + x[1]); }");
    sum.call("bundle").exits(0);
    sum.call("bundle", "--check").exits(0);
    sum.test("AC");
    sum.call("bundle", "--trim").exits(0).says("FastReader, RadixSort");
    sum.test("AC").omits("cannot be pasted");
  }

  @Test
  void aFileThatLacksAClassIsToldOnTheLastLine() throws IOException {
    Folder fresh = Folder.empty(temp).with("tests/1.in", "\n").with("tests/1.ans", "0\n");
    fresh.call("new").exits(0);
    String body = "out.println(new IntQueue().size()); //";
    fresh.with("Main.java", fresh.read("Main.java").replace("// For example:", body));
    Call call = fresh.call("test").exits(0);
    call.says("AC: 1 of 1 case passed; the file cannot be pasted, so use 'check --copy'\n");
    assertEquals("", call.err());
  }
}
