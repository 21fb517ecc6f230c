package gallop.cli;

import gallop.compile.MarkedSource;
import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.SafeFiles;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.submit.Bundler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write the library classes that Main.java uses into it.",
    footer = "%nExample: gallop bundle problems/*/ --check")
final class BundleCommand implements Subcommand {
  @Parameters(paramLabel = "DIR", description = "Problem folders, or Java files in them.")
  List<Path> folders = List.of(Path.of("."));

  @Option(
      names = "--check",
      description = "Change nothing, and exit with 1 if the file needs bundling.")
  boolean check;

  @Option(
      names = "--trim",
      description = "Write only the members that are used, without doc comments.")
  boolean trim;

  @Mixin SolutionOption solution = new SolutionOption();

  @Override
  public int run(Console console) {
    int exitCode = 0;
    for (Path folder : folders) {
      try {
        exitCode = Math.max(exitCode, bundle(folder, console));
      } catch (Bundler.EditedException e) {
        console.complain(e);
        exitCode = Math.max(exitCode, check ? 1 : Gallop.SETUP_FAULT);
      } catch (SetupException | IOException e) {
        console.complain(e);
        exitCode = Gallop.SETUP_FAULT;
      }
    }
    return exitCode;
  }

  /** The kit's classes need no settings, so they are written even if the settings are faulty. */
  private static Bundler.Result bundled(Source source, Path folder, boolean trims)
      throws IOException {
    Bundler bundler = new Bundler(source);
    Problem problem;
    try {
      problem = Problem.read(folder);
    } catch (SetupException e) {
      return bundler.withKitAlone(e.getMessage()).filter(any -> !trims).orElseThrow(() -> e);
    }
    return bundler.bundle(problem, trims);
  }

  private int bundle(Path place, Console console) throws IOException {
    Path file = solution.in(place);
    Source before = Source.read(file);
    // A trimmed file is up to date if trimming would not change it.
    boolean trims = trim || (check && MarkedSource.split(before.decoded()).isTrimmed());
    Bundler.Result after = bundled(before, SolutionOption.folder(place), trims);
    boolean changed = !Arrays.equals(before.bytes(), after.source().bytes());
    if (changed && check) {
      String command = trims ? "bundle --trim" : "bundle";
      console
          .terminal()
          .line(
              Terminal.Style.BAD,
              file + ": its library code is out of date; run '" + command + "'");
      return 1;
    } else if (changed) {
      SafeFiles.replace(file, before.bytes(), after.source().bytes());
    }
    String classes =
        after.classes().isEmpty() ? "no library classes" : String.join(", ", after.classes());
    console.terminal().line(file + (changed ? ": now holds " : ": up to date, with ") + classes);
    after.note().ifPresent(console.terminal()::note);
    return 0;
  }
}
