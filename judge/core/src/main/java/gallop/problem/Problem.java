package gallop.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/**
 * A problem folder and its settings.
 *
 * @param borrowed for each helper that comes from another problem, that problem's tests folder
 */
public record Problem(
    Path folder, SettingsFile settingsFile, Settings settings, Map<Role, Path> borrowed) {
  private static final int LARGEST_STUB = 2048;

  public static Problem read(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SetupException(
          folder, "is not a folder; name the folder that holds Main.java, or make one with 'new'");
    }
    refuseNearMisses(tests(folder));
    refuseMisplaced(folder, settingsFile(folder));
    SettingsFile file = SettingsFile.read(settingsFile(folder));
    return new Problem(folder, file, file.settings(), Map.of());
  }

  public Problem with(Map<String, String> values) {
    SettingsFile merged = settingsFile.with(values);
    return new Problem(folder, merged, merged.settings(), borrowed);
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
    Path interactor = folder.resolve(Role.INTERACTOR.fileName());
    Path checker = folder.resolve(Role.CHECKER.fileName());
    if (!has(Role.INTERACTOR) && Files.exists(interactor)) {
      throw new SetupException(interactor, "would not be used here; move it into tests/");
    } else if (!has(Role.CHECKER) && Files.exists(checker)) {
      // Without it an output must equal the answer, so no pass is untrue.
      warnings.accept(checker + ": is not used here; move it into tests/");
    }
    return cases;
  }

  /**
   * Passing over checker.java or problem.properties.txt in silence could turn into a false pass.
   */
  public static void refuseNearMisses(Path tests) {
    refuseNearMisses(tests, List.of("problem.properties", "Checker.java", "Interactor.java"));
  }

  private static void refuseNearMisses(Path tests, List<String> meantNames) {
    String[] names = tests.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      for (String meant : meantNames) {
        boolean near = name.equalsIgnoreCase(meant) || name.equalsIgnoreCase(meant + ".txt");
        if (near && !Files.exists(tests.resolve(meant))) {
          throw new SetupException(
              tests.resolve(name), "would not be read under this name; rename it to " + meant);
        }
      }
    }
  }

  /** A file beside Main.java is never read, so only an exact copy of the real one may stay. */
  private static void refuseMisplaced(Path folder, Path real) throws IOException {
    Path misplaced = folder.resolve(real.getFileName());
    if (!Files.exists(misplaced)) {
      return;
    }
    if (!Files.exists(real)) {
      throw new SetupException(
          misplaced, "would not be read here; move it into tests/, or name the folder above");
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
      refuseNearMisses(tests(), List.of("input.spec"));
      return Optional.empty();
    } else if (!Files.isRegularFile(file) || Files.size(file) > SettingsFile.LARGEST_FILE) {
      throw new SetupException(
          file, "is not a text file of up to 64 KB; keep only the input's description in it");
    }
    return Optional.of(Tidier.read(file))
        .filter(
            text -> !text.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#")));
  }

  /** Where a helper's Java file lies, or its command runs. */
  public Path folderOf(Role helper) {
    return borrowed.getOrDefault(helper, tests());
  }

  public Path javaFile(Role helper) {
    return folderOf(helper).resolve(helper.fileName());
  }

  /** Whether the problem has a command for this role, or a Java file that is more than the stub. */
  public boolean has(Role role) {
    return settings.commands().containsKey(role)
        || (Files.exists(javaFile(role), LinkOption.NOFOLLOW_LINKS) && !hasStub(role));
  }

  /** Whether a generator or a reference is still as 'new' wrote it, white space aside. */
  public boolean hasStub(Role role) {
    Path file = javaFile(role);
    try {
      return role.precedesSolution()
          && Files.isRegularFile(file)
          && Files.size(file) < LARGEST_STUB
          && StringUtils.deleteWhitespace(Tidier.read(file))
              .equals(StringUtils.deleteWhitespace(new String(role.stub(), UTF_8)));
    } catch (IOException e) {
      return false; // Compiling it will name the cause.
    }
  }
}
