package gallop;

import static java.util.concurrent.TimeUnit.MINUTES;

import gallop.testing.Kit;
import gallop.testing.ManualPage;
import gallop.testing.Walkthrough;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the pages that teach by example. The README needs a clone, so InstallIT follows that. */
class ManualIT {
  static Stream<ManualPage> pages() {
    return Stream.of("docs/guide.md", "docs/checkers.md", "README.zh-CN.md").map(ManualPage::new);
  }

  @ParameterizedTest
  @MethodSource("pages")
  @Timeout(value = 10, unit = MINUTES)
  void theCommandsPrintWhatThePageShows(ManualPage page, @TempDir Path temp, @TempDir Path home)
      throws Exception {
    Walkthrough.installed(Kit.built(temp), home).follow(page);
  }
}
