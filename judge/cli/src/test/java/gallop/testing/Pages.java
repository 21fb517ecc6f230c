package gallop.testing;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.atomic.AtomicInteger;

/** A judge's site on loopback. Each method that adds a page returns its address. */
public final class Pages implements AutoCloseable {
  public static final String SUM =
      "<html><h2>输入格式</h2><p>两个整数 $a,b$（$1 \\le a,b \\le 9$）。</p><h2>输出格式</h2>"
          + "<h2>样例输入</h2><pre>1 2</pre><h2>样例输出</h2><pre>3</pre>";
  public static final String SUM_SPEC = "a b\n\n1 <= a, b <= 9\n";

  public final AtomicInteger requests = new AtomicInteger();
  private final HttpServer server;

  public Pages() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.start();
  }

  /** The header, if there is one, is its name and its value. */
  public String serve(String path, int status, byte[] body, String... header) {
    return add(
        path,
        exchange -> {
          requests.incrementAndGet();
          if (header.length > 0) {
            exchange.getResponseHeaders().add(header[0], header[1]);
          }
          exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
          exchange.getResponseBody().write(body);
          exchange.close();
        });
  }

  public String endless(String path) {
    return add(
        path,
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          while (true) {
            exchange.getResponseBody().write(new byte[1 << 16]);
          }
        });
  }

  public String stalling(String path) {
    return add(path, exchange -> exchange.sendResponseHeaders(200, 100));
  }

  private String add(String path, HttpHandler handler) {
    server.createContext(path, handler);
    return "http://127.0.0.1:" + server.getAddress().getPort() + path;
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
