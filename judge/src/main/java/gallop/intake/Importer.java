package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Case;
import gallop.problem.CaseWriter;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SafeFiles;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import gallop.problem.Tidier;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;

/** Copies the cases of a folder or a zip into a problem, with its package's settings. */
public final class Importer {
  /**
   * What an import did.
   *
   * @param known the cases that the problem had already
   * @param settings those that were added to problem.properties
   * @param leftOut the source's other files, by their paths in it
   */
  public record Result(
      int added, int known, Map<String, String> settings, List<String> notes, List<Path> leftOut) {}

  private Importer() {}

  /** A zip is unpacked into the spare folder, which no message names. */
  public static Result importInto(Path folder, Path source, Path spare) throws IOException {
    List<String> notes = new ArrayList<>();
    if (Files.isDirectory(source)) {
      return copy(source, source, folder, notes);
    } else if (!Files.isRegularFile(source)) {
      throw new SetupException(source, "no such folder or zip; check the name");
    }
    UnaryOperator<String> asInZip = text -> text.replace(spare.toString(), source.toString());
    try {
      Archive.unpack(source, spare, notes::add);
      Result result = copy(source, spare, folder, notes);
      notes.replaceAll(asInZip);
      return result;
    } catch (SetupException e) {
      notes.add(0, e.getMessage());
      throw new SetupException(asInZip.apply(String.join("; ", notes)));
    }
  }

  private static Result copy(Path source, Path top, Path folder, List<String> notes)
      throws IOException {
    ProblemPackage from = ProblemPackage.read(ProblemPackage.unwrap(top), true);
    List<Case> cases = from.cases().all();
    long bytes = 0;
    for (Case next : cases) {
      bytes += Files.size(next.input()) + next.readAnswer().orElse(Content.EMPTY).size();
    }
    Archive.refuseIfTooLarge(source, bytes);
    notes.addAll(from.notes());
    SettingsFile own = SettingsFile.read(Problem.settingsFile(folder));
    Map<String, String> offered = offered(from, own, Problem.tests(folder), notes);

    // Cases without their settings would be judged wrongly, so what could go amiss comes first.
    if (own.with(own.leftOpen(offered, note -> {})).toString().length()
        > SettingsFile.LARGEST_FILE / 2) {
      throw new SetupException(
          source, "has more settings than a problem.properties holds; use 'test --cases'");
    }
    CaseWriter writer = new CaseWriter(Problem.tests(folder));

    int fresh = 0;
    for (Case next : cases) {
      if (next.answer().isEmpty()) {
        notes.add(
            next.input() + ": an input with no answer; it is left to the reference or the checker");
      }

      String name = localName(next.name());
      CaseWriter.Saved saved = writer.save(name, Content.of(next.input()), next.readAnswer());
      fresh += saved.isNew() ? 1 : 0;
      if (!saved.name().equals(name)) {
        // The settings of this one case follow it to its new name.
        for (String key : List.copyOf(offered.keySet())) {
          if (SettingsFile.groupOf(key).equals(SettingsFile.group(name))) {
            offered.put(
                SettingsFile.group(saved.name()) + FilenameUtils.getName(key), offered.remove(key));
          }
        }
      }
    }
    Map<String, String> added = append(folder, own, offered, notes);
    SettingsFile merged = own.with(added);
    from.noteLimits(merged, notes::add);
    merged.settings().whyNoJvmFits().ifPresent(notes::add);
    return new Result(fresh, cases.size() - fresh, added, notes, from.leftOut());
  }

  private static String localName(String name) {
    return Names.ofCase(name.replaceFirst("^tests?/", ""));
  }

  /** The package's settings, less those that only the user should make. */
  private static Map<String, String> offered(
      ProblemPackage from, SettingsFile own, Path tests, List<String> notes) throws IOException {
    boolean inUse = !Cases.find(tests).all().isEmpty();
    Map<String, String> offered = new LinkedHashMap<>();
    from.settings()
        .forEach(
            (key, value) -> {
              boolean helper =
                  key.matches("reference|generator|checker|interactor|checker-protocol");
              if ((helper || (inUse && key.equals("judge"))) && own.text(key).isEmpty()) {
                notes.add(
                    "the package has %s = %s; set that yourself if you want it"
                        .formatted(key, value));
              } else {
                offered.put(key.contains("/") ? localName(key) : key, value);
              }
            });
    if (from.helpers().isPresent()
        && from.leftOut().stream()
            .anyMatch(file -> file.endsWith("Checker.java") || file.endsWith("Interactor.java"))) {
      notes.add(
          "these cases have a checker or an interactor, which is not copied; copy it, or use 'test --cases'");
    }
    return offered;
  }

  /**
   * Adds the open keys to the end of the file, in its own encoding, and changes none of its bytes.
   */
  private static Map<String, String> append(
      Path folder, SettingsFile own, Map<String, String> offered, List<String> notes)
      throws IOException {
    Path file = Problem.settingsFile(folder);
    Map<String, String> open = own.leftOpen(offered, notes::add);
    String lines = new SettingsFile(file, "").with(open).toString();
    if (!open.isEmpty() && !SafeFiles.create(file, lines.getBytes(UTF_8))) {
      byte[] old = Files.readAllBytes(file);
      Charset charset = Tidier.charset(Content.of(old));
      String gap = new String(old, charset).endsWith("\n") ? "" : "\n";
      SafeFiles.replace(file, old, ArrayUtils.addAll(old, (gap + lines).getBytes(charset)));
    }
    return open;
  }
}
