package gallop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import gallop.testing.ManualPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What can be said of the manual without running it. */
class ManualTest {
  private static final ManualPage README = new ManualPage("README.md");
  private static final String COMMAND = "(?:gallop|\\./build\\.sh) ";

  static Stream<ManualPage> pages() {
    return Stream.concat(
            Stream.of(README.name(), "README.zh-CN.md", "CHANGELOG.md"),
            Stream.of(Folder.CHECKOUT.resolve("docs").toFile().list()).map(name -> "docs/" + name))
        .filter(name -> name.endsWith(".md"))
        .map(ManualPage::new);
  }

  /** The first group of each match. */
  private static List<String> all(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyLinkLeadsSomewhere(ManualPage page) throws IOException {
    for (String link : all("]\\((?!https?:)([^)]+)\\)", page.prose())) {
      String name = StringUtils.substringBefore(link, "#");
      Path file = name.isEmpty() ? page.file() : page.file().resolveSibling(name);
      assertTrue(Files.exists(file), link);
      if (link.contains("#")) {
        List<String> anchors =
            all("(?m)^#+ (.*)", Files.readString(file)).stream()
                .map(title -> title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d -]", ""))
                .map(title -> title.replace(' ', '-'))
                .toList();
        assertTrue(anchors.contains(StringUtils.substringAfter(link, "#")), link);
      }
    }
  }

  /**
   * Only blocks of the kinds "sh" and "console" are run, so no command may stand only elsewhere.
   */
  @Test
  void everyCommandOfTheReadmeAndTheGuideIsRun() throws IOException {
    List<String> run = new ArrayList<>();
    List<String> shown = new ArrayList<>();
    for (ManualPage page : List.of(README, new ManualPage("docs/guide.md"))) {
      for (ManualPage.Block block : page.blocks()) {
        block.commands().forEach(command -> run.add(command.line()));
      }
      shown.addAll(all("(?m)(?:^\\$ |^|`)(" + COMMAND + "[^`\n]*)", page.text()));
    }
    assertFalse(shown.isEmpty());
    shown.removeIf(command -> run.stream().anyMatch(line -> line.startsWith(command)));
    assertEquals(List.of(), shown);
  }

  @Test
  void bothReadmesInstallInTheSameWay() throws IOException {
    List<String> chinese = all("(?s)```shell\n(.*?)```", new ManualPage("README.zh-CN.md").text());
    assertEquals(1, chinese.size());
    assertTrue(README.blocks().contains(new ManualPage.Block("sh", chinese.get(0))));
  }

  /** So that something goes when something comes. The count is that of 'wc -w'. */
  @Test
  void theManualStaysShort() throws IOException {
    int words = StringUtils.split(README.text()).length;
    for (ManualPage page : pages().toList()) {
      if (page.name().startsWith("docs/") && !page.name().endsWith("library-methods.md")) {
        words += StringUtils.split(page.text()).length;
      }
    }
    assertTrue(words <= 11_000, words + " words; leave something out");
  }
}
