package gallop.cli;

import gallop.intake.Inbox;
import gallop.intake.Listener;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
      description = "By default the first free one of the extension's ports.")
  Integer port;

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
    try (Listener listener =
        new Listener(ports, inbox, console.files()::delivered, console::warn)) {
      console.files().listening(listener.port());
      Thread.currentThread().join();
    }
    return 0;
  }
}
