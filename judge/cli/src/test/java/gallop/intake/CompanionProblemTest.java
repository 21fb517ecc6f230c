package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompanionProblemTest {
  @Provide
  Arbitrary<String> text() {
    Arbitrary<String> nasty =
        Arbitraries.of(
            "\n",
            "\r",
            "\u2028",
            "\u0085",
            "reference = rm",
            "../",
            "/",
            ".",
            "-",
            "\\",
            "#",
            "\"",
            "\u9898",
            "\uD83D\uDC0E",
            "\0",
            " ",
            "I",
            "12");
    return Arbitraries.oneOf(nasty, Arbitraries.strings().ofMaxLength(80))
        .list()
        .ofMaxSize(8)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1")
  void noTextBecomesASettingOrLeavesItsFolder(
      @ForAll("text") String name, @ForAll("text") String other) {
    JsonObject file = new JsonObject();
    file.addProperty("type", "file");
    file.addProperty("fileName", other);
    JsonObject json = new JsonObject();
    json.addProperty("name", name);
    Stream.of("group", "url", "timeLimit", "memoryLimit")
        .forEach(key -> json.addProperty(key, other));
    json.add("input", file);
    json.add("tests", new JsonArray());
    CompanionProblem received = CompanionProblem.parse(json.toString());

    Path path = Path.of("problem.properties");
    SettingsFile written = new SettingsFile(path, "").with(received.settings());
    Settings settings = written.settings();
    assertEquals(Map.of(), settings.commands());
    assertEquals(received.settings().get("name"), written.text("name").orElse(""));
    assertFalse(settings.inputFile().orElse("").contains("/"));
    String folder = Names.folder(received.title());
    assertTrue(
        folder.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}-]*")
            && folder.getBytes(UTF_8).length < 250,
        folder);
  }

  @Property(seed = "1")
  void damagedJsonIsAProblemOrARefusal(
      @ForAll @IntRange(max = 90) int at, @ForAll("text") String damage) {
    String whole =
        "{\"name\": \"A\", \"timeLimit\": 1000, \"tests\": [{\"input\": \"1\", \"output\": \"2\"}],"
            + " \"input\": {\"type\": 1}}";
    try {
      assertTrue(
          CompanionProblem.parse(whole.substring(0, at) + damage + whole.substring(at + 1))
                  .samples()
                  .size()
              <= 1);
    } catch (IllegalArgumentException e) {
      assertEquals(1, e.getMessage().lines().count());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "B1. Two / Three (Easy), b1-two-three-easy",
    "P1747 \u597D\u5947\u602A, p1747-\u597D\u5947\u602A",
    "../.., problem",
    "--help, help"
  })
  void folderNamesAreReadable(String title, String folder) {
    assertEquals(folder, Names.folder(title));
  }

  @ParameterizedTest
  @CsvSource({
    "https://m1.codeforces.com/contest/1/problem/A, codeforces",
    "https://atcoder.jp/contests/abc1/tasks/abc1_a, atcoder",
    "https://open.kattis.com/problems/hello, kattis",
    "https://dmoj.ca/problem/aplusb, dmoj",
    "https://judge.yosupo.jp/problem/aplusb, library-checker",
    "https://hydro.ac/p/H1000, hydro",
    "https://school.example/domjudge/team, domjudge",
    "https://www.luogu.com.cn/problem/P1001, luogu",
    "https://www.acmicpc.net/problem/1000, baekjoon",
    "https://usaco.org/index.php?page=viewproblem2, usaco",
    "https://cses.fi/problemset/task/1068, cses",
    "https://buctcoder.com/problem.php?id=1, hustoj",
    "http://acm.ocrosoft.com/problem.php?id=1, hustoj",
    "https://oiclass.com/p/P1, hydro",
    "https://bs.daimayuan.top/p/1, hydro",
    "https://oj.vnoi.info/problem/a, dmoj",
    "https://lqdoj.edu.vn/problem/a, dmoj",
    "https://csesxfi/problemset/task/1068,",
    "http://ybt.ssoier.cn:8088/problem_show.php?pid=1330,",
    "https://notcodeforces.com.example/?from=atcoder.jp,"
  })
  void theAddressTellsTheJudge(String url, String judge) {
    assertEquals(
        judge,
        CompanionProblem.parse("{\"name\": \"A\", \"url\": \"" + url + "\"}")
            .settings()
            .get("judge"));
  }
}
