package gallop.cli;

import gallop.cli.report.StatementReport;
import gallop.intake.CompanionProblem;
import gallop.intake.Fetcher;
import gallop.intake.Inbox;
import gallop.intake.Listener;
import gallop.intake.StatementImporter;
import gallop.intake.Statements;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.report.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Make a folder for each problem that the Competitive Companion extension sends, until"
            + " Ctrl-C.",
    footer = "%nExample: gallop listen contest")
final class ListenCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "DIR", description = "Where the problems' folders go.")
  Path folder = Path.of(".");

  @Option(
      names = "--port",
      paramLabel = "N",
      description =
          "The port to listen on. The default is the first free one that the extension tries.")
  Integer port;

  @Option(
      names = "--statements",
      description = "Also fetch each problem's page, and make its spec from that.")
  boolean statements;

  @Mixin TemplateOption template = new TemplateOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    if (port != null && (port < 0 || port > 0xFFFF)) {
      throw new SetupException("--port " + port, "give a number up to 65535");
    }
    Inbox inbox = new Inbox(folder, template.load());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    List<Integer> ports = port == null ? Listener.DEFAULT_PORTS : List.of(port);
    Terminal terminal = console.terminal();
    // The extension does not wait long, so the pages are fetched here and not in its request.
    BlockingQueue<Inbox.Delivery> toFetch = new LinkedBlockingQueue<>();
    Consumer<Inbox.Delivery> delivered =
        delivery -> {
          show(terminal, delivery);
          if (statements) {
            toFetch.add(delivery);
          }
        };
    try (Listener listener = new Listener(ports, inbox, delivered, console::warn)) {
      terminal.line(
          "Listening on 127.0.0.1:"
              + listener.port()
              + ". Click the extension's button; Ctrl-C stops.");
      while (true) {
        importStatement(toFetch.take(), console);
      }
    }
  }

  /** The extension's samples are the sure ones, so the page adds only settings and a spec. */
  private static void importStatement(Inbox.Delivery delivery, Console console)
      throws InterruptedException {
    String url = delivery.problem().settings().get("url");
    try {
      if (!Statements.isUrl(url)) {
        throw new SetupException(delivery.folder(), "came with no address; 'import' its statement");
      } else if (!delivery.problem().interactive()) {
        StatementImporter importer =
            new StatementImporter(Fetcher.USUAL.fetch(url), delivery.folder());
        StatementImporter.Result result = importer.run(delivery.problem().samples());
        StatementReport report = new StatementReport(console.terminal());
        if (delivery.problem().inBatch()) {
          report.showBriefly(result);
        } else {
          report.show(result);
        }
      }
    } catch (SetupException | IOException e) {
      console.complain(e);
    }
  }

  private static void show(Terminal terminal, Inbox.Delivery delivery) {
    CompanionProblem problem = delivery.problem();
    String limits =
        Stream.of("time-limit", "memory-limit", "judge")
            .map(problem.settings()::get)
            .filter(Objects::nonNull)
            .map(limit -> ", " + limit)
            .collect(Collectors.joining());
    terminal.line(
        delivery.folder()
            + ": "
            + problem.title()
            + ", "
            + (delivery.isNew()
                ? Text.count(delivery.samplesAdded(), "sample") + limits
                : "again; your files are kept, "
                    + Text.count(delivery.samplesAdded(), "new sample")));
    delivery.notes().forEach(terminal::note);
    if (delivery.isNew() && problem.interactive()) {
      terminal.note("it is interactive, so call out.flush() after each line");
      terminal.note("to test it, fill in tests/Interactor.java, and add inputs for that");
    }
  }
}
