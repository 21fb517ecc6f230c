package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import gallop.problem.SetupException;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The loopback HTTP server to which the Competitive Companion extension posts problems. */
public final class Listener implements AutoCloseable {
  /** The ports that the extension tries, ours first. */
  public static final List<Integer> DEFAULT_PORTS =
      List.of(10043, 10045, 10042, 27121, 6174, 4244, 1327);

  private static final int LARGEST_BODY = 16 << 20;
  private static final int THREADS = 8;
  private static final Pattern EXTENSION =
      Pattern.compile("(chrome|moz|safari-web|ms-browser)-extension://[^/]*");

  private final Inbox inbox;
  private final Consumer<Inbox.Delivery> delivered;
  private final Consumer<String> refused;
  private final HttpServer server;
  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);

  /** Listens on the first of the ports that is free. */
  public Listener(
      List<Integer> ports,
      Inbox inbox,
      Consumer<Inbox.Delivery> delivered,
      Consumer<String> refused)
      throws IOException {
    this.inbox = inbox;
    this.delivered = delivered;
    this.refused = refused;
    // Loads the JSON classes now: the extension waits only 500 ms.
    Names.folder(CompanionProblem.parse("{\"name\": \"A\"}").title());
    server = bind(ports);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  private static HttpServer bind(List<Integer> ports) throws IOException {
    // A client that stalls must not hold a thread for ever. This is in seconds.
    System.setProperty("sun.net.httpserver.maxReqTime", "5");
    for (int port : ports) {
      try {
        return HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
      } catch (BindException e) {
        // Another tool has this one.
      }
    }
    throw new SetupException(
        "port " + ports.get(0),
        "is not free; close the tool that uses it, or choose another with --port");
  }

  public int port() {
    return server.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      // Any web page can post to localhost, but its browser always says where it came from.
      List<String> origins = exchange.getRequestHeaders().getOrDefault("Origin", List.of());
      if (!origins.stream().allMatch(EXTENSION.asMatchPredicate())) {
        refuse(exchange, 403, "it came from a web page, not from the extension");
      } else if (!exchange.getRequestMethod().equals("POST")) {
        refuse(exchange, 405, "only POST brings a problem");
      } else {
        receive(exchange);
      }
    }
  }

  private void receive(HttpExchange exchange) throws IOException {
    String length = exchange.getRequestHeaders().getFirst("Content-Length");
    boolean tooLarge = length != null && Long.parseLong(length.strip()) > LARGEST_BODY;
    byte[] body = tooLarge ? new byte[0] : exchange.getRequestBody().readNBytes(LARGEST_BODY + 1);
    if (tooLarge || body.length > LARGEST_BODY) {
      refuse(exchange, 413, "its body is over 16 MB; download the cases and use 'import'");
      return;
    }
    try {
      delivered.accept(inbox.deliver(CompanionProblem.parse(new String(body, UTF_8))));
    } catch (IllegalArgumentException e) {
      refuse(exchange, 400, e.getMessage());
      return;
    } catch (IOException e) {
      refuse(exchange, 500, SetupException.describe(e));
      return;
    }
    exchange.sendResponseHeaders(200, -1);
  }

  private void refuse(HttpExchange exchange, int status, String cause) throws IOException {
    refused.accept("refused a request: " + cause);
    exchange.sendResponseHeaders(status, -1);
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdown();
  }
}
