package gallop.cli;

import gallop.compile.Source;
import gallop.intake.Template;
import gallop.submit.Bundler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The option of the commands that make problem folders. */
final class TemplateOption {
  @Option(
      names = "--template",
      paramLabel = "PATH",
      description =
          "Start from this Main.java, or this problem folder. The default is"
              + " ~/.config/gallop/template, or on Windows %%APPDATA%%\\gallop\\template.")
  Path path;

  /** The template, with the library classes that it uses bundled in. */
  Template load() throws IOException {
    Path usual = Path.of(System.getProperty("gallop.config", ""), "template");
    boolean hasUsual = usual.isAbsolute() && Files.exists(usual);
    Optional<Path> own =
        path != null ? Optional.of(path) : hasUsual ? Optional.of(usual) : Optional.empty();
    Template template = new Template(own);
    template.setMain(
        new Bundler(new Source(own.orElse(Path.of("Main.java")), template.main()))
            .forTemplate()
            .bytes());
    return template;
  }
}
