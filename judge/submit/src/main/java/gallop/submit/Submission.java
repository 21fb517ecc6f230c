package gallop.submit;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.compile.Build;
import gallop.compile.Compilation;
import gallop.compile.CompileException;
import gallop.compile.Kit;
import gallop.compile.MarkedSource;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.compile.Unit;
import gallop.problem.Problem;
import gallop.problem.SafeFiles;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** One file for the judge, made from a solution and all that it uses. */
public final class Submission {
  private static final String STAMP = Source.MADE_BY_CHECK + ": edit its sources, not this file. ";
  private static final int LARGEST = 32 << 20;

  private final Source source;
  private final Path solution;
  // The lines below the stamp.
  private final List<EditedFile.Line> lines;
  private final Pattern place;
  private final List<Unit> others;
  private final List<String> notes = new ArrayList<>();

  public static Submission make(Source solution, Problem problem) throws IOException {
    BundledCopies copies = new BundledCopies(solution, problem);
    if (MarkedSource.split(solution.decoded()).isIntact()) {
      try {
        return merge(Splice.withoutBundle(solution), problem);
      } catch (CompileException | SetupException e) {
        // Fall back on the bundled copies if their originals are gone, but not if those are broken.
        if (copies.originals().stream()
            .anyMatch(unit -> !unit.classes().stream().allMatch(Kit::has))) {
          throw e;
        }
      }
    } else if (!copies.changed().isEmpty()) {
      throw new Bundler.EditedException(solution.file().toString());
    }
    return merge(solution, problem);
  }

  private static Submission merge(Source solution, Problem problem) throws IOException {
    try (Compilation program = analyze(solution.tidied(), problem)) {
      return new Submission(solution, program, problem.settings().mainClass());
    }
  }

  /** A library may have newer code than the judge takes, as long as that is not used. */
  private static Compilation analyze(Source solution, Problem problem) throws IOException {
    SourcePath path = new SourcePath(problem, solution);
    int release = ProblemClasses.release(problem.settings());
    try {
      return path.compile(solution, units -> Compilation.analyze(units, release));
    } catch (CompileException e) {
      return path.compile(
          solution, units -> Compilation.analyze(units, ProblemClasses.NEWEST_RELEASE));
    }
  }

  private Submission(Source written, Compilation program, String name) throws IOException {
    solution = written.file();
    Merger merger = Merger.forSubmission(program, name);
    List<EditedFile.Line> own = merger.start.lines(0, merger.start.marker);
    own.removeIf(line -> line.text().startsWith(STAMP));
    List<EditedFile.Line> kits = merger.kitsLines();
    lines =
        Merger.join(
            List.of(
                added(merger.imports().stream().map(one -> "import " + one + ";").toList()),
                own,
                merger.usersLines(),
                // The marker shows a reader where the user's code ends.
                added(
                    kits.isEmpty()
                        ? List.of()
                        : MarkedSource.section(Merger.text(kits), true).lines().limit(1).toList()),
                kits));
    String text = Merger.text(lines);
    source =
        written.submittedAs(
            name + ".java", (STAMP + MarkedSource.checksum(text) + "\n" + text).getBytes(US_ASCII));
    place = Pattern.compile("(?<![\\w/])" + name + "\\.java:(\\d{1,7})");
    others = merger.others().stream().map(file -> file.unit).toList();
    if (!program.entry().getSimpleName().contentEquals(name)) {
      notes.add(
          "the class " + program.entry().getSimpleName() + " is " + name + " in the submission");
    }
    merger.requireSameMeaning(source);
    merger
        .usage
        .reflection()
        .ifPresent(call -> notes.add("nothing is trimmed, as " + call + " can reach any member"));
  }

  private List<EditedFile.Line> added(List<String> texts) {
    return texts.stream().map(text -> new EditedFile.Line(text, solution, 1)).toList();
  }

  public Source source() {
    return source;
  }

  /** The names of the files that it was made from. */
  public String origins() {
    return solution.getFileName() + (others.isEmpty() ? "" : ", " + Build.list(others));
  }

  public List<String> notes() {
    return notes;
  }

  /** The message, with each place in the submission turned into the place where it was written. */
  public String withOriginalPlaces(String message) {
    return place
        .matcher(message)
        .replaceAll(
            found -> {
              int index =
                  Math.min(Math.max(0, Integer.parseInt(found.group(1)) - 2), lines.size() - 1);
              EditedFile.Line line = lines.get(index);
              return Matcher.quoteReplacement(Kit.shown(line.file()) + ":" + line.number());
            });
  }

  /** What the file holds now, if it exists. Only an unedited submission may be replaced. */
  public static Optional<byte[]> requireReplaceable(Path file, Source solution) throws IOException {
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    boolean readable = Files.isRegularFile(file) && Files.size(file) < LARGEST;
    byte[] bytes = readable ? Files.readAllBytes(file) : new byte[0];
    String text = new String(bytes, UTF_8);
    String cause = "was not written by 'check'";
    if (solution.isSameFile(new Source(file, bytes))) {
      cause = "is the solution itself";
    } else if (Files.isDirectory(file)) {
      cause = "is a folder";
    } else if (StringUtils.substringBefore(text, '\n')
        .strip()
        .equals(STAMP + MarkedSource.checksum(StringUtils.substringAfter(text, '\n')))) {
      return Optional.of(bytes);
    } else if (text.contains(STAMP)) {
      cause = "was edited after 'check' wrote it";
    }
    throw new SetupException(file, cause + ", and is left as it is; give --output another file");
  }

  public void writeTo(Path file, Source solution) throws IOException {
    Optional<byte[]> old = requireReplaceable(file, solution);
    if (old.isPresent()) {
      SafeFiles.replace(file, old.get(), source.bytes());
    } else if (!SafeFiles.create(file, source.bytes())) {
      throw new SetupException(file, "was saved meanwhile, and is left as it is; try again");
    }
  }
}
