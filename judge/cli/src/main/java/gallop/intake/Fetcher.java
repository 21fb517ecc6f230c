package gallop.intake;

import gallop.problem.SetupException;
import gallop.statement.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.StringUtils;

/** Fetches a statement's page. This is the only request that Gallop ever makes. */
public record Fetcher(Duration patience) {
  public static final Fetcher USUAL = new Fetcher(Duration.ofSeconds(20));
  static final String REMEDY = "save the page, or paste it";

  /** The time-out is for the whole page, as a server may send it a byte at a time. */
  public Statement fetch(String url) throws InterruptedException {
    FutureTask<Statement> download = new FutureTask<>(() -> download(url));
    Thread thread = new Thread(download, "fetch");
    thread.setDaemon(true);
    thread.start();
    try {
      return download.get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new SetupException(
          url, "did not come within " + patience.toSeconds() + " s; " + REMEDY);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof SetupException refusal) {
        throw refusal;
      }
      String cause = StringUtils.defaultIfBlank(e.getCause().getMessage(), "no connection");
      throw new SetupException(url, "cannot be fetched (" + cause + "); " + REMEDY);
    } finally {
      download.cancel(true);
    }
  }

  private static Statement download(String url) throws IOException, InterruptedException {
    HttpResponse<InputStream> response =
        HttpClient.newBuilder()
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build()
            .send(
                HttpRequest.newBuilder(URI.create(url)).header("User-Agent", "Gallop").build(),
                HttpResponse.BodyHandlers.ofInputStream());
    try (InputStream body = response.body()) {
      int status = response.statusCode();
      if (status == 401
          || response.uri().getPath().matches("(?i).*/(log-?in|sign-?in|enter)\\b.*")) {
        throw new SetupException(url, "needs a login; log in, and then " + REMEDY);
      } else if (status == 403 || status == 429 || status == 503) {
        throw new SetupException(url, "the site blocks programs (HTTP " + status + "); " + REMEDY);
      } else if (status != 200) {
        throw new SetupException(url, "gives HTTP " + status + "; check the address, or " + REMEDY);
      }
      String type = response.headers().firstValue("Content-Type").orElse("");
      String named = StringUtils.strip(StringUtils.substringAfter(type, "charset="), "\" ");
      Charset charset = named.isEmpty() ? null : Charset.forName(named);
      return Statements.of(url, body.readNBytes(Statements.LARGEST + 1), charset, url);
    }
  }
}
