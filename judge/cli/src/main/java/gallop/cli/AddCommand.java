package gallop.cli;

import gallop.intake.Names;
import gallop.intake.PastedCase;
import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.run.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Add a case: paste it, pipe it in with a line of --- before the answer, or give two files.",
    customSynopsis = "gallop add [--name=NAME] [DIR] [INPUT ANSWER]",
    footer = "%nExample: gallop add contest/a input.txt answer.txt")
final class AddCommand implements Subcommand {
  @Parameters(
      arity = "0..3",
      paramLabel = "PATH",
      description = "The problem folder, the two files, or all three.")
  List<Path> paths = List.of();

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The case's name. The default is case, case-2 and so on.")
  String name = "case";

  @Override
  public int run(Console console) throws IOException {
    int count = paths.size();
    Problem problem = Problem.read(count % 2 == 1 ? paths.get(0) : Path.of("."));
    PastedCase added;
    if (count >= 2) {
      added = new PastedCase(file(paths.get(count - 2)), Optional.of(file(paths.get(count - 1))));
    } else {
      added = pasted(console);
    }
    CaseWriter.Saved saved =
        new CaseWriter(problem.tests()).save(Names.ofCase(name), added.input(), added.answer());
    show(console, saved, added.answer().isPresent());
    return 0;
  }

  static void show(Console console, CaseWriter.Saved saved, boolean hasAnswer) {
    String answer = hasAnswer ? " with its answer" : " with no answer of its own";
    console
        .terminal()
        .line((saved.isNew() ? "Added " : "Already there: ") + saved.input() + answer);
  }

  private static PastedCase pasted(Console console) throws IOException {
    PastedCase pasted =
        console.typed()
            ? PastedCase.fromTerminal(
                console.in(),
                Terminals.END_KEY,
                Terminals.LONGEST_LINE,
                Terminals.charset(1),
                console.errors()::line)
            : PastedCase.fromPipe(console.in());
    return new PastedCase(
        Platform.withPlainLineEnds(pasted.input()),
        pasted.answer().map(answer -> Uncheck.apply(Platform::withPlainLineEnds, answer)));
  }

  private static Content file(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new SetupException(path, "is not a file; give the input and then the answer");
    }
    return Content.of(path);
  }
}
