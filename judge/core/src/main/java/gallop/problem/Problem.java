package gallop.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * A problem folder and its settings.
 *
 * @param borrowed for each helper from elsewhere, its file or another problem's tests folder
 */
public record Problem(
    Path folder, SettingsFile settingsFile, Settings settings, Map<Role, Path> borrowed) {
  public static Problem read(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SetupException(
          folder, "is not a folder; name the folder that holds Main.java, or make one with 'new'");
    }
    refuseNearMisses(tests(folder));
    refuseMisplaced(folder, settingsFile(folder));
    SettingsFile file = SettingsFile.readOverDefaults(settingsFile(folder));
    return new Problem(folder, file, file.settings(), Map.of());
  }

  public Problem with(Map<String, String> values) {
    SettingsFile merged = settingsFile.with(values);
    return new Problem(folder, merged, merged.settings(), borrowed);
  }

  /** The same with this program as the reference, in place of any other. */
  public Problem withReference(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new SetupException(file, "no such file; name the reference's source or executable");
    }
    SettingsFile noCommand = settingsFile.with(Map.of("reference", ""));
    return new Problem(folder, noCommand, noCommand.settings(), Map.of(Role.REFERENCE, file));
  }

  /** The cases under tests/, with a warning for each file there that is left out. */
  public Cases cases(Consumer<String> warnings) throws IOException {
    Cases cases = Cases.find(tests());
    cases.warnings().forEach(warnings);
    for (String group : settingsFile.groups()) {
      if (cases.all().stream().noneMatch(c -> SettingsFile.group(c.name()).startsWith(group))) {
        throw new SetupException(
            settingsFile(folder),
            "no case is in " + group + "; correct that name, or remove its lines");
      }
    }
    Stream.of(Role.REFERENCE, Role.GENERATOR).forEach(this::fileOf); // It refuses two for a role.
    List<Path> interactors = HelperFiles.in(folder, Role.INTERACTOR);
    List<Path> checkers = HelperFiles.in(folder, Role.CHECKER);
    if (!interactors.isEmpty() && !has(Role.INTERACTOR)) {
      throw new SetupException(interactors.get(0), "would not be used here; move it into tests/");
    } else if (!checkers.isEmpty() && !has(Role.CHECKER)) {
      // Without it an output must equal the answer, so no pass is untrue.
      warnings.accept(checkers.get(0) + ": is not used here; move it into tests/");
    }
    return cases;
  }

  /** Passing over problem.properties.txt in silence could turn into a false pass. */
  public static void refuseNearMisses(Path tests) {
    refuseNearMisses(tests, "problem.properties");
    HelperFiles.refuseNearMisses(tests, Role.CHECKER);
    HelperFiles.refuseNearMisses(tests, Role.INTERACTOR);
  }

  private static void refuseNearMisses(Path tests, String meant) {
    for (String name : ArrayUtils.nullToEmpty(tests.toFile().list())) {
      boolean near = name.equalsIgnoreCase(meant) || name.equalsIgnoreCase(meant + ".txt");
      if (near && !Files.exists(tests.resolve(meant))) {
        throw new SetupException(
            tests.resolve(name), "would not be read under this name; rename it to " + meant);
      }
    }
  }

  /** A file beside Main.java is never read, so only an exact copy of the real one may stay. */
  private static void refuseMisplaced(Path folder, Path real) throws IOException {
    Path misplaced = folder.resolve(real.getFileName());
    if (!Files.exists(misplaced)) {
      return;
    }
    if (!Files.exists(real) && folder.toAbsolutePath().normalize().endsWith("tests")) {
      throw new SetupException(folder, "is a problem's tests/; go to the folder above it");
    } else if (!Files.exists(real)) {
      throw new SetupException(misplaced, "would not be read here; move it into tests/");
    } else if (Files.mismatch(misplaced, real) >= 0) {
      throw new SetupException(
          misplaced, "would not be read here; move its lines to the one in tests/, and delete it");
    }
  }

  public static Path tests(Path folder) {
    return folder.resolve("tests").normalize();
  }

  public Path tests() {
    return tests(folder);
  }

  public static Path settingsFile(Path folder) {
    return tests(folder).resolve("problem.properties");
  }

  public static Path solution(Path folder) {
    return folder.resolve(Role.SOLUTION.fileName()).normalize();
  }

  public Path specFile() {
    return tests().resolve("input.spec");
  }

  /** The text of the spec, unless there is none or it is all comments. */
  public Optional<String> readSpec() throws IOException {
    Path file = specFile();
    refuseMisplaced(folder, file);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      refuseNearMisses(tests(), "input.spec");
      return Optional.empty();
    } else if (!Files.isRegularFile(file) || Files.size(file) > SettingsFile.LARGEST_FILE) {
      throw new SetupException(
          file, "is not a text file of up to 64 KB; keep only the input's description in it");
    }
    return Optional.of(Tidier.read(file))
        .filter(
            text -> !text.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#")));
  }

  /** Where a helper's file is looked for, or its command runs. */
  public Path folderOf(Role helper) {
    return borrowed.getOrDefault(helper, tests());
  }

  /** A helper's source or executable. A command in the settings goes before any file. */
  public Optional<Path> fileOf(Role helper) {
    if (settings.commands().containsKey(helper)) {
      return Optional.empty();
    } else if (borrowed.containsKey(helper) && !Files.isDirectory(borrowed.get(helper))) {
      return Optional.of(borrowed.get(helper));
    }
    List<Path> files = HelperFiles.in(folderOf(helper), helper);
    if (files.size() > 1) {
      throw new SetupException(
          files.get(0), "is a " + helper + ", and so is " + files.get(1) + "; keep one of them");
    }
    return files.stream().findFirst();
  }

  public Optional<Path> javaFile(Role helper) {
    return fileOf(helper).filter(file -> HelperFiles.language(file).equals("java"));
  }

  public boolean has(Role helper) {
    return settings.commands().containsKey(helper) || fileOf(helper).isPresent();
  }

  /** Whether its Java file is still as 'new' wrote it. */
  public boolean hasStub(Role helper) {
    return HelperFiles.isStub(tests().resolve(helper.fileName()), helper);
  }
}
