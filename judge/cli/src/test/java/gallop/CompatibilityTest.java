package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import gallop.testing.Call;
import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Holds this build to the folders, calls and library of earlier ones. Commit 60333db wrote format-1
 * and 9e9945f wrote format-2, apart from what a user would type, such as the programs' own code.
 * The fixtures never change: a later format gets a folder of its own.
 */
class CompatibilityTest {
  private static final Path FORMAT_1 = Folder.FIXTURES.resolve("format-1");
  private static final Path FORMAT_2 = Folder.FIXTURES.resolve("format-2");
  private static final String MARKER = "// ==== Gallop";
  // Measurements and wording may change; their types may not.
  private static final Set<String> FREE =
      Set.of("cpuMs", "wallMs", "memoryKb", "seconds", "message");

  @TempDir Path temp;

  /**
   * A line of calls.jsonl: a call on a copy of a folder, and what the earlier build then did.
   *
   * @param with files that are put into the copy first
   * @param wrote the files that were new afterwards
   */
  record Recording(
      String folder,
      String call,
      Map<String, String> with,
      String stdin,
      int exit,
      List<String> wrote,
      JsonObject json) {}

  private Folder copy(String name) throws IOException {
    return Folder.copyOf(FORMAT_1.resolve(name), temp);
  }

  @TestFactory
  Stream<DynamicTest> recordedCallsEndAsTheyDid() throws IOException {
    return Stream.concat(recordedCalls(FORMAT_1), recordedCalls(FORMAT_2));
  }

  private Stream<DynamicTest> recordedCalls(Path format) throws IOException {
    return Files.readAllLines(format.resolve("calls.jsonl")).stream()
        .map(line -> new Gson().fromJson(line, Recording.class))
        .map(
            old ->
                dynamicTest(
                    format.getFileName() + "/" + old.folder() + ": " + old.call(),
                    () -> replay(format, old)));
  }

  private void replay(Path format, Recording old) throws IOException {
    Folder folder = Folder.copyOf(format.resolve(old.folder()), temp);
    if (old.with() != null) {
      for (Map.Entry<String, String> file : old.with().entrySet()) {
        folder.with(file.getKey(), file.getValue());
      }
    }
    Object[] words =
        Stream.of(old.call().split(" "))
            .map(word -> word.replace("FIXTURES", format.toString()))
            .map(word -> word.startsWith("DIR") ? folder + word.substring(3) : word)
            .toArray();
    Call now = Call.withInput(old.stdin() == null ? "" : old.stdin(), upgraded(old, folder, words));
    String story = old + "\nnow: " + now + "\n";
    assertEquals(old.exit(), now.exitCode(), story);
    assertTrue(old.wrote() == null || folder.files().containsAll(old.wrote()), story);
    if (old.json() != null) {
      String json = now.json().toString().replace(folder.toString(), "DIR");
      assertKept("", old.json(), JsonParser.parseString(json), story);
    }
  }

  /**
   * Two recorded passes rest on a reference that proves nothing. Each must be refused now, and end
   * as it did once the changelog's step has been taken.
   */
  private static Object[] upgraded(Recording old, Folder folder, Object[] words)
      throws IOException {
    if (old.call().matches("stress .* --solution DIR/tests/Reference.java")) {
      Call.gallop(words).verdict("UNCHECKED").says("the same program");
      folder.with("Other.java", folder.read("tests/Reference.java") + "class Changed {}\n");
      return ArrayUtils.addAll(words, "--reference", folder.file("Other.java"));
    } else if (old.folder().equals("echo") && old.call().startsWith("stress")) {
      String file = "tests/problem.properties";
      for (String setting :
          List.of("ignore-case = true", "compare = tokens", "float-tolerance = 1e-3")) {
        Call.gallop(words).verdict("FAIL").says(setting.substring(0, setting.indexOf(' ')));
        folder.with(file, folder.read(file) + setting + "\n");
      }
    }
    return words;
  }

  /** Fields may be added, and notes may come and go. */
  private static void assertKept(String key, JsonElement old, JsonElement now, String story) {
    if (key.equals("memoryKb") && now != null && (old.isJsonNull() || now.isJsonNull())) {
      return; // Not every system can measure it.
    }
    assertEquals(type(old), type(now), story + key);
    if (old instanceof JsonObject fields) {
      for (String name : fields.keySet()) {
        assertKept(name, fields.get(name), now.getAsJsonObject().get(name), story);
      }
    } else if (key.equals("notes")) {
      now.getAsJsonArray().forEach(note -> assertEquals("string", type(note), story + key));
    } else if (old instanceof JsonArray items) {
      assertEquals(items.size(), now.getAsJsonArray().size(), story + key);
      for (int i = 0; i < items.size(); i++) {
        assertKept(key, items.get(i), now.getAsJsonArray().get(i), story);
      }
    } else if (!FREE.contains(key)) {
      assertEquals(old, now, story + key);
    }
  }

  private static String type(JsonElement value) {
    if (value instanceof JsonPrimitive plain) {
      boolean whole = plain.toString().matches("-?\\d+");
      return plain.isString() ? "string" : plain.isBoolean() ? "flag" : whole ? "integer" : "real";
    }
    return value == null ? "missing" : value.getClass().getSimpleName();
  }

  /** This covers those that wait for a person, a browser or a debugger, and cannot be replayed. */
  @Test
  void everyCommandStillOffersEveryOption() throws IOException {
    for (String line : Files.readAllLines(FORMAT_1.resolve("options.txt"))) {
      List<String> words = List.of(line.split(" "));
      String help = Call.gallop(words.get(0), "--help").exits(0).out();
      for (String option : words.subList(1, words.size())) {
        assertTrue(
            help.matches("(?sm).*^ {2,6}(-\\w, )?" + option + "[ ,=].*"),
            "no " + option + " in " + help);
      }
    }
  }

  @Test
  void aTrimmedBundleAndSavedFindingsServeAMendedSolution() throws IOException {
    Folder folder = Folder.copyOf(FORMAT_2.resolve("sum"), temp);
    List<String> files = folder.files();
    String mended =
        folder.read("Main.java").replace("int sum", "long sum").replace(" && i < 2", "");
    folder.with("Main.java", mended).call("check", "--no-probe").exits(0).says("passed 6 cases");
    folder.call("validate").exits(0).says("6 of 6");
    folder.call("bundle").exits(0).says("now holds IntList, Require");
    folder.call("bundle", "--trim").exits(0);
    String own = mended.substring(0, mended.indexOf(MARKER));
    assertTrue(folder.read("Main.java").contains(own.substring(own.indexOf("public class"))));
    assertEquals(files, folder.files());
  }

  @Test
  void untouchedStubsCountAsAbsent() throws IOException {
    Folder folder = copy("listened");
    String solved = folder.read("Main.java").replace("// For example: ", "");
    folder.with("Main.java", solved).call("test", "--json", "--case", "sample-1").verdict("AC");
    folder.test("UNCHECKED").says("no answer");
    folder.call("stress", "--json").verdict("UNCHECKED").says("fill in the tests/Generator.java");
  }

  /** The program calls every member, and its answer is what it printed with format 1's library. */
  @Test
  void theLibraryGivesTheSameResults() throws IOException {
    Folder folder = copy("library").settings("java = 8", "compare = exact", "time-limit = 1m");
    String old = folder.read("Main.java");
    folder.call("check").exits(0);
    // Only here is it today's classes that run.
    folder.call("bundle").exits(0).says("now holds");
    folder.call("bundle", "--check").exits(0);
    folder.call("check").exits(0);
    folder
        .with("Main.java", old.substring(0, old.indexOf(MARKER)))
        .call("bundle", "--trim")
        .exits(0);
    folder.call("check").exits(0);
  }

  @Test
  void aFileNearbyThatOnlySharesANameTakesNoClassAway() throws IOException {
    Folder folder = copy("library").settings("time-limit = 1m");
    folder
        .with("IntQueue.java", "class IntQueue {}\n")
        .call("bundle")
        .exits(0)
        .says("kit's classes alone");
    folder.call("check").exits(0);
  }

  /** With one class gone the marker's checksum fails, so the others must be today's. */
  @Test
  void aClassMayBeMovedAboveTheMarker() throws IOException {
    Folder folder = copy("library");
    String old = moveAboveMarker(folder.read("Main.java"), "IntQueue");
    folder.with("Main.java", old).call("bundle").refuses("edits below", "delete the rest");
    assertEquals(old, folder.read("Main.java"));
    folder.with("Main.java", old.substring(0, old.indexOf(MARKER))).call("bundle").exits(0);

    folder = copy("library");
    folder.call("bundle").exits(0).says("IntQueue, Kruskal");
    String bundled = folder.read("Main.java");
    for (String name : List.of("IntQueue", "Kruskal", "DisjointSets")) {
      String moved = moveAboveMarker(bundled, name);
      folder
          .with("Main.java", moved.replace("END = 0x1A", "END = 0x1B"))
          .call("bundle")
          .refuses("edits below");
      folder.with("Main.java", moved).call("bundle").exits(0).says("FastReader").omits(name);
    }
  }

  private static String moveAboveMarker(String bundled, String name) {
    int head = bundled.indexOf("\nfinal class " + name);
    String type =
        bundled.substring(bundled.lastIndexOf("\n/**", head), bundled.indexOf("\n}\n", head) + 3);
    return bundled.replace(type, "").replace(MARKER, type + MARKER);
  }
}
