package gallop.intake;

import gallop.problem.Case;
import gallop.problem.CaseWriter;
import gallop.problem.Cases;
import gallop.problem.Comparison;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Copies the cases of a folder or a zip into a problem, with the limits of a Kattis package. */
public final class Importer {
  /**
   * What an import did.
   *
   * @param known the cases that the problem had already
   * @param settings those that were added to problem.properties
   */
  public record Result(int added, int known, Map<String, String> settings, List<String> notes) {}

  private Importer() {}

  public static Result importInto(Path folder, Path source) throws IOException {
    if (Files.isDirectory(source)) {
      return copy(source, source, folder);
    } else if (!Files.isRegularFile(source)) {
      throw new SetupException(source, "no such folder or zip; check the name");
    }
    try (FileSystem zip = Archive.open(source)) {
      return copy(source, zip.getPath("/"), folder);
    }
  }

  private static Result copy(Path source, Path top, Path folder) throws IOException {
    Path root = unwrap(top);
    Cases cases = Cases.findInPackage(root);
    if (cases.all().isEmpty()) {
      throw new SetupException(
          source, "holds no cases; they are NAME.in with NAME.ans or NAME.out");
    }
    long bytes = 0;
    for (Case next : cases.all()) {
      bytes +=
          Files.size(next.input())
              + (next.answer().isPresent() ? Files.size(next.answer().get()) : 0);
    }
    Archive.refuseIfTooLarge(source, bytes);

    List<String> notes = new ArrayList<>(cases.warnings());
    Map<String, String> settings =
        addSettings(Problem.settingsFile(folder), KattisPackage.settings(root, notes), notes);
    int added = 0;
    for (Case next : cases.all()) {
      if (next.answer().isEmpty()) {
        notes.add(
            next.input() + ": an input with no answer; it is left to the reference or the checker");
      }
      String name = Names.ofCase(next.name().replaceFirst("^tests?/", ""));
      Optional<Content> answer =
          next.answer().isPresent()
              ? Optional.of(Content.of(next.answer().get()))
              : Optional.empty();
      added +=
          CaseWriter.save(Problem.tests(folder), name, Content.of(next.input()), answer).isNew()
              ? 1
              : 0;
    }
    return new Result(added, cases.all().size() - added, settings, notes);
  }

  /** Archives mostly wrap everything in one folder. */
  private static Path unwrap(Path top) throws IOException {
    try (Stream<Path> list = Files.list(top)) {
      List<Path> entries =
          list.filter(path -> !Cases.isLitter(path.getFileName().toString())).limit(2).toList();
      boolean wrapped =
          entries.size() == 1
              && Files.isDirectory(entries.get(0))
              && !entries.get(0).endsWith("data");
      return wrapped ? entries.get(0) : top;
    }
  }

  /** What the user has set stays as it is. */
  private static Map<String, String> addSettings(
      Path file, Map<String, String> offered, List<String> notes) throws IOException {
    SettingsFile own = SettingsFile.read(file);
    Map<String, String> added = new LinkedHashMap<>();
    boolean exact = own.settings().comparison().mode() == Comparison.Mode.EXACT;
    offered.forEach(
        (key, value) -> {
          if (!own.mentions(key) && (key.endsWith("-limit") || !exact)) {
            added.put(key, value);
          } else if (!own.text(key).equals(Optional.of(value))) {
            notes.add(file + ": left as it is, though the package has " + key + " = " + value);
          }
        });
    if (!added.isEmpty()) {
      SettingsEditor.append(file, added);
    }
    return added;
  }
}
