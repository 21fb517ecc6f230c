package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.problem.SetupException;
import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.Pages;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a server on loopback. */
class FetcherTest {
  @TempDir Path temp;
  private final Pages pages = new Pages();

  FetcherTest() throws IOException {}

  @AfterEach
  void stop() {
    pages.close();
  }

  @Test
  void aPageIsFollowedToItsPlaceAndReadInItsCharset() throws IOException {
    pages.serve(
        "/a",
        200,
        Pages.SUM.getBytes(Charset.forName("GBK")),
        "Content-Type",
        "text/html; charset=GBK");
    String url = pages.serve("/short", 302, new byte[0], "Location", "/a");
    Folder problem = Folder.empty(temp);
    Call.gallop("import", url, problem.path()).exits(0).says("Set url = " + url);
    assertEquals(Pages.SUM_SPEC, problem.read("tests/input.spec"));
  }

  @ParameterizedTest
  @CsvSource({
    "401, '', needs a login",
    "302, '', needs a login",
    "200, <html><input type=password>, is a login page",
    "403, '', blocks programs",
    "200, <html><title>Just a moment...</title>, blocks programs",
    "200, <html><script>drawThePage()</script>, has no sample",
    "404, '', HTTP 404"
  })
  void aPageThatIsNotTheStatementIsNamed(int status, String body, String cause) {
    pages.serve("/login", 200, new byte[0]);
    String url = pages.serve("/a", status, body.getBytes(UTF_8), "Location", "/login");
    Call.gallop("import", url, temp.resolve("a")).refuses(url, cause, "save the page, or paste it");
  }

  @Test
  void aPageWithNoEndIsCutOff() {
    Call.gallop("import", pages.endless("/a"), temp.resolve("a")).refuses("over 4 MB");
  }

  @Test
  void soIsOneThatStalls() {
    Fetcher hasty = new Fetcher(Duration.ofMillis(200));
    String message =
        assertThrows(SetupException.class, () -> hasty.fetch(pages.stalling("/a"))).getMessage();
    assertTrue(message.contains("did not come within"), message);
  }

  @Test
  void anAddressThatLeadsNowhereGetsOneLine() {
    String url = pages.serve("/a", 200, new byte[0]);
    pages.close();
    Call.gallop("import", url, temp.resolve("a")).refuses("cannot be fetched");
    Call.gallop("import", url + " b", temp.resolve("a")).refuses("cannot be fetched");
  }
}
