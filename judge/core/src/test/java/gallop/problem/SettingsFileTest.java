package gallop.problem;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFileTest {
  private static Settings parse(String text) {
    return new SettingsFile(Path.of("p"), text).settings();
  }

  @Test
  void theTimeFactorMultipliesWhatTheJudgeAllows() {
    assertEquals(6000, parse("judge = hustoj\ntime-factor = 1,5").timeAllowedMs());
    for (String bad : List.of("0", "-1", "150%", "1e9", "NaN")) {
      SetupException refusal =
          assertThrows(SetupException.class, () -> parse("time-factor = " + bad));
      assertTrue(refusal.getMessage().endsWith("such as 1.5"), refusal::getMessage);
    }
  }

  @Test
  void defaults() {
    Comparison lines = new Comparison(Comparison.Mode.LINES, Optional.empty(), false);
    assertEquals(
        new Settings(
            2000,
            1,
            262_144,
            Optional.empty(),
            10_000,
            Optional.empty(),
            Site.PLAIN,
            lines,
            Optional.empty(),
            Optional.empty(),
            Map.of(),
            Settings.Protocol.TESTLIB,
            List.of(),
            List.of(),
            "Main"),
        parse("# nothing\n\nfloat-tolerance = none\njava ="));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time-limit = 1000 ms|1000",
        "time-limit=1,5s|1500",
        "Time-Limit: 0,125 S|125",
        "time-limit = 2 seconds # as stated|2000",
        "time-limit \uFF1D \"3s\"|3000"
      })
  void timesMeanWhatTheySeemTo(String line, long millis) {
    assertEquals(millis, parse(line).timeLimitMs());
  }

  @Test
  void commandsKeepTheirBackslashesAndHashes() {
    assertEquals(
        Map.of(Role.CHECKER, "a\\b 'c # d' e=f"), parse("checker = a\\b 'c # d' e=f").commands());
    assertEquals(Optional.of(8), parse("java = 1.8").release());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time-limit = 1000|give a unit",
        "time-limit = 1,000ms|two ways",
        "time-limit = -1s|from 1ms",
        "memory-limit = 256|give a unit",
        "memory-limit = 99GB|64GB",
        "timelimit = 1s|unknown key",
        "just words|no '='",
        "name = again|line 1 too",
        "java = 7|from 8 on",
        "judge = uva|plain, hustoj",
        "ignore-case = yes|false, true",
        "float-tolerance = 1e6|from 0 to 1",
        "float-tolerance = NaN|from 0 to 1",
        "input-file = ../a|plain file name",
        "requires = ,|checker, interactor",
        "solution = x|unknown key"
      })
  void errorsNameTheLineAndTheRemedy(String line, String remedy) {
    String message =
        assertThrows(SetupException.class, () -> parse("name = a\n" + line)).getMessage();
    assertTrue(message.startsWith("p:2: ") && message.contains(remedy), message);
  }

  @Test
  void exactRulesOutLeniency() {
    assertThrows(SetupException.class, () -> parse("compare = exact\nignore-case = true"));
  }

  @Provide
  Arbitrary<String> lines() {
    Arbitrary<String> keys =
        Arbitraries.of(
            "time-limit",
            "memory-limit",
            "java",
            "float-tolerance",
            "compare",
            "input-file",
            "name",
            "");
    Arbitrary<String> values =
        Arbitraries.strings().withChars("0123456789.,-+eEsmMB \"#=\u00E9").ofMaxLength(8);
    return Combinators.combine(keys, values).as((key, value) -> key + "=" + value);
  }

  @Property(seed = "1", tries = 3000)
  void anyLineGivesUsableSettingsOrOneLineOfError(@ForAll("lines") String line) {
    try {
      Settings settings = parse(line);
      assertTrue(settings.timeLimitMs() > 0 && settings.memoryLimitKb() > 0);
    } catch (SetupException e) {
      assertTrue(e.getMessage().startsWith("p:1: "));
    }
  }

  @Property(seed = "1")
  void limitsSurviveAnyEncodingAndLineEnd(
      @ForAll @IntRange(min = 1, max = 99_999) int value,
      @ForAll boolean windows,
      @ForAll boolean wide)
      throws IOException {
    String text =
        "\uFEFFtime-limit\u00A0= " + value / 1000.0 + " s\nmemory-limit = " + value + "KB";
    Path file = Files.createTempFile("settings", "");
    try {
      Settings settings =
          SettingsFile.read(
                  Files.writeString(
                      file, windows ? text.replace("\n", "\r\n") : text, wide ? UTF_16BE : UTF_8))
              .settings();
      assertEquals(
          List.of((long) value, (long) value),
          List.of(settings.timeLimitMs(), settings.memoryLimitKb()));
    } finally {
      Files.delete(file);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "atcoder, 2000, -DONLINE_JUDGE=true -Xmx262144k -Xss262144k",
    "domjudge, 2000, -Xmx131072k -XX:+UseSerialGC -Xss64m -Xms131072k",
    "library-checker, 2000, -Xmx1048576k -Xss1G",
    "hydro, 4000, -Xmx262144k",
    "hustoj, 4000, -Xmx327680k",
    "luogu, 2000, -DONLINE_JUDGE -Xmx262144k -XX:+UseSerialGC -XX:NewRatio=9",
    "baekjoon, 5000, -DONLINE_JUDGE=1 -DBOJ=1 -Xmx540672k -XX:+UseSerialGC -XX:NewRatio=9 -Xss512m",
    "usaco, 2000, -Xmx262144k -XX:+UseSerialGC -XX:NewRatio=9",
    "cses, 2000, -Xmx262144k -XX:+UseSerialGC -XX:NewRatio=9"
  })
  void judgesHaveTheirFlagsAndTime(String judge, long millis, String flags) {
    Settings settings = parse("judge = " + judge);
    assertEquals(millis, settings.timeAllowedMs());
    assertEquals(flags, String.join(" ", settings.site().jvmFlags(settings.memoryLimitKb())));
  }

  @Test
  void aGroupSetsOnlyLimitsAndHowToCompareAndAMistypedOneIsRefused(@TempDir Path temp)
      throws IOException {
    assertThrows(SetupException.class, () -> parse("big/checker = x"));
    assertThrows(SetupException.class, () -> parse("big/ignore-case = maybe"));
    Folder folder =
        new Folder(temp)
            .settings("big/compare = tokens", "bug/compare = exact")
            .with("tests/big/1.in", "");
    String message =
        assertThrows(SetupException.class, () -> Problem.read(folder.path()).cases(note -> {}))
            .getMessage();
    assertTrue(message.contains("problem.properties: no case is in bug/"), message);
  }
}
