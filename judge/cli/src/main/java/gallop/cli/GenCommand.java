package gallop.cli;

import gallop.gen.Gen;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.report.Terminal;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Print one small input from the spec or the generator.",
    customSynopsis = "gallop gen [OPTIONS] [DIR] [-- GENERATOR_ARGS...]",
    footer = "%nExample: gallop gen --max > large.in")
final class GenCommand implements Subcommand {
  private static final int MOST_SAVED = 10_000;

  @Mixin FolderAndArguments words = new FolderAndArguments();

  @Option(
      names = "--seed",
      paramLabel = "S",
      description =
          "The same seed gives the same input. The default is a new seed, or 0 with --max.")
  Long seed;

  @Option(names = "--max", description = "Make a largest input. The seed picks its shape.")
  boolean max;

  @Option(
      names = "--save",
      paramLabel = "N",
      description =
          "Save N cases under tests/generated/, answered by the reference if there is one.")
  Integer save;

  @Mixin ReferenceOption reference = new ReferenceOption();
  @Mixin WhereOption where = new WhereOption();

  @Override
  public int run(Console console) throws IOException, InterruptedException {
    if (save != null && (save < 1 || save > MOST_SAVED)) {
      throw new SetupException("--save " + save, "give a number from 1 to " + MOST_SAVED);
    }
    long chosen = seed != null ? seed : max ? 0 : StressCommand.newSeed();
    // A generator's seed is an int that is not negative.
    int first = (int) Math.floorMod(chosen, 1L << 31);
    Problem problem = reference.read(words.folder());
    Optional<Spec> spec = where.spec(problem, console);
    Terminal remarks = console.errors();
    Set<String> notes = new LinkedHashSet<>();
    try (Scratch scratch = new Scratch()) {
      Gen gen =
          new Gen(
              Programs.ofHelpers(problem, scratch),
              spec,
              max,
              words.generatorArguments(),
              notes::add);
      if (save != null) {
        gen.save(first, save, (saved, answered) -> AddCommand.show(console, saved, answered));
      } else {
        Gen.Sample sample = gen.make(first);
        console.out().write(sample.content().bytes());
        console.out().flush();
        if (seed == null || max) {
          remarks.line(Terminal.Style.FAINT, "(" + sample.origin() + "; --seed " + chosen + ")");
        }
      }
      notes.forEach(remarks::note);
      return 0;
    }
  }
}
