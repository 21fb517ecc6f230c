package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Cases;
import gallop.problem.SafeFiles;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.io.IOUtils;

/** The files that a new problem starts with: Gallop's own, with the user's laid over them. */
public final class Template {
  private static final String MAIN = "Main.java";
  private static final String SETTINGS = "tests/problem.properties";
  private static final String REFERENCE = "tests/Reference.java";
  private static final String INTERACTOR = "tests/Interactor.java";
  private static final int MOST_FILES = 100;
  private static final int LARGEST_FILE = 1 << 20;

  // By path inside the problem folder.
  private final Map<String, byte[]> files = new TreeMap<>();
  private SettingsFile settings;

  /** The user's template is a Java file to use as Main.java, or a folder shaped like a problem. */
  public Template(Optional<Path> own) throws IOException {
    for (String name : List.of(MAIN, SETTINGS, REFERENCE, "tests/Generator.java")) {
      files.put(name, builtIn(name));
    }
    settings = SettingsFile.parse(Path.of(SETTINGS), new String(files.get(SETTINGS), UTF_8));
    if (own.isPresent()) {
      layOver(own.get());
    }
  }

  private static byte[] builtIn(String name) throws IOException {
    return IOUtils.toByteArray(Template.class.getResource("template/" + name));
  }

  private void layOver(Path own) throws IOException {
    Path root = own.toRealPath();
    List<Path> paths;
    try (Stream<Path> walk = Files.walk(root, 3)) {
      paths =
          walk.filter(Files::isRegularFile)
              .filter(path -> !isLitter(root.relativize(path)))
              .limit(MOST_FILES + 1)
              .toList();
    }
    for (Path path : paths) {
      if (paths.size() > MOST_FILES || Files.size(path) > LARGEST_FILE) {
        throw new SetupException(
            own, "is too large for a template; keep it to 100 files of up to 1 MB");
      }
      files.put(
          path.equals(root) ? MAIN : root.relativize(path).toString(), Files.readAllBytes(path));
    }
    if (Files.exists(own.resolve(SETTINGS))) {
      settings = SettingsFile.read(own.resolve(SETTINGS));
    }
  }

  private static boolean isLitter(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(name -> Cases.isLitter(name.toString()));
  }

  public byte[] main() {
    return files.get(MAIN).clone();
  }

  /** Replaces Main.java, as with its bundled form. */
  public void setMain(byte[] source) {
    files.put(MAIN, source.clone());
  }

  /** Writes those files that the folder lacks, and returns them. */
  public List<Path> writeInto(Path folder, Map<String, String> values, boolean interactive)
      throws IOException {
    Map<String, byte[]> wanted = new TreeMap<>(files);
    wanted.put(SETTINGS, SettingsEditor.textWith(settings, values).getBytes(UTF_8));
    if (interactive) {
      wanted.remove(REFERENCE);
      wanted.putIfAbsent(INTERACTOR, builtIn(INTERACTOR));
    }
    List<Path> written = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : wanted.entrySet()) {
      Path target = folder.resolve(file.getKey()).normalize();
      if (SafeFiles.create(target, file.getValue())) {
        written.add(target);
      }
    }
    return written;
  }
}
