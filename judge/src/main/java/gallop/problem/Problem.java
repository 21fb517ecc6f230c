package gallop.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;

/** A problem folder and its settings. */
public record Problem(Path folder, Settings settings) {
  public static Problem read(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new SetupException(
          folder, "is not a folder; name the folder that holds Main.java, or make one with 'new'");
    }
    refuseNearMisses(tests(folder));
    Path misplaced = folder.resolve(settingsFile(folder).getFileName());
    if (Files.exists(misplaced) && !Files.exists(settingsFile(folder))) {
      throw new SetupException(
          misplaced, "would not be read here; move it into tests/, or name the folder above");
    }
    return new Problem(folder, SettingsFile.read(settingsFile(folder)).settings());
  }

  /**
   * Passing over checker.java or problem.properties.txt in silence could turn into a false pass.
   */
  private static void refuseNearMisses(Path tests) {
    String[] names = tests.toFile().list();
    for (String name : names == null ? new String[0] : names) {
      for (String meant : List.of("problem.properties", "Checker.java", "Interactor.java")) {
        boolean near = name.equalsIgnoreCase(meant) || name.equalsIgnoreCase(meant + ".txt");
        if (near && !Files.exists(tests.resolve(meant))) {
          throw new SetupException(
              tests.resolve(name), "would not be read under this name; rename it to " + meant);
        }
      }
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

  public static Path javaFile(Path folder, Role role) {
    return (role == Role.SOLUTION ? folder : tests(folder)).resolve(role.fileName()).normalize();
  }

  public Path javaFile(Role role) {
    return javaFile(folder, role);
  }

  /** Whether the problem has a Java file or a command for this role. */
  public boolean has(Role role) {
    return settings.commands().containsKey(role)
        || Files.exists(javaFile(role), LinkOption.NOFOLLOW_LINKS);
  }
}
