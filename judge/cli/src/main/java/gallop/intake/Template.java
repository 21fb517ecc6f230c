package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Cases;
import gallop.problem.Role;
import gallop.problem.SafeFiles;
import gallop.problem.Settings;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.CharUtils;

/** The files that a new problem starts with: Gallop's own, with the user's laid over them. */
public final class Template {
  static final String SPEC = "tests/input.spec";
  private static final String MAIN = "Main.java";
  private static final String SETTINGS = "tests/problem.properties";
  private static final String REFERENCE = "tests/Reference.java";
  private static final String INTERACTOR = "tests/Interactor.java";
  private static final String CHECKER = "tests/Checker.java";
  private static final int MOST_FILES = 100;
  private static final int LARGEST_FILE = 1 << 20;

  // By path inside the problem folder.
  private final Map<String, byte[]> files = new TreeMap<>();
  private SettingsFile settings;
  private boolean ownMain;

  /** The user's template is a Java file to use as Main.java, or a folder shaped like a problem. */
  public Template(Optional<Path> own) throws IOException {
    for (String name : List.of(MAIN, SETTINGS, SPEC)) {
      files.put(name, builtIn(name));
    }
    files.put(REFERENCE, Role.REFERENCE.stub());
    files.put("tests/Generator.java", Role.GENERATOR.stub());
    settings = new SettingsFile(Path.of(SETTINGS), new String(files.get(SETTINGS), UTF_8));
    if (own.isPresent()) {
      layOver(own.get());
    }
  }

  static byte[] builtIn(String name) throws IOException {
    return IOUtils.toByteArray(Template.class.getResource("template/" + name));
  }

  private void layOver(Path own) throws IOException {
    Path root = own.toRealPath();
    List<Path> paths;
    try (Stream<Path> walk = Files.walk(root, 3)) {
      paths =
          walk.filter(Files::isRegularFile)
              .filter(path -> !Cases.isLitter(root.relativize(path)))
              .limit(MOST_FILES + 1)
              .toList();
    }
    for (Path path : paths) {
      if (paths.size() > MOST_FILES || Files.size(path) > LARGEST_FILE) {
        throw new SetupException(
            own, "is too large for a template; keep it to 100 files of up to 1 MB");
      }
      files.put(
          path.equals(root) ? MAIN : Cases.slashed(root.relativize(path)),
          Files.readAllBytes(path));
    }
    ownMain = Files.isRegularFile(root) || Files.exists(root.resolve(MAIN));
    if (Files.exists(own.resolve(SETTINGS))) {
      settings = SettingsFile.read(own.resolve(SETTINGS));
      settings.settings(); // A bad value is refused now, and not when a problem arrives.
    }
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
    SettingsFile filledIn = settings.with(values);
    wanted.put(SETTINGS, filledIn.toString().getBytes(UTF_8));
    if (!ownMain) {
      wanted.put(
          MAIN, withFiles(new String(files.get(MAIN), UTF_8), filledIn.settings()).getBytes(UTF_8));
    }
    if (interactive) {
      wanted.remove(REFERENCE);
      wanted.putIfAbsent(INTERACTOR, Role.INTERACTOR.stub());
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

  /** Returns the stub's file, unless the folder has such a file already. */
  public static Optional<Path> writeChecker(Path folder) throws IOException {
    Path file = folder.resolve(CHECKER).normalize();
    return SafeFiles.create(file, builtIn(CHECKER)) ? Optional.of(file) : Optional.empty();
  }

  /** What the user has to see to in a problem that is made with these values. */
  List<String> notes(Map<String, String> values) {
    Settings filledIn = settings.with(values).settings();
    List<String> notes = new ArrayList<>();
    filledIn.whyNoJvmFits().ifPresent(notes::add);
    if (ownMain && filledIn.usesNamedFiles()) {
      notes.add("the judge uses files, not stdin and stdout; open them in your Main.java");
    }
    return notes;
  }

  /** Makes the built-in Main.java open the files that the problem names. */
  private static String withFiles(String main, Settings settings) {
    return main.replace(
            "FastReader(System.in)",
            "FastReader(" + opening("Input", settings.inputFile()).orElse("System.in") + ")")
        .replace(
            "FastWriter(System.out)",
            "FastWriter(" + opening("Output", settings.outputFile()).orElse("System.out") + ")");
  }

  /** A file's name has no quote or backslash, but it may have letters outside ASCII. */
  private static Optional<String> opening(String kind, Optional<String> file) {
    return file.map(
            name ->
                name.chars()
                    .mapToObj(
                        c -> c < 0x80 ? Character.toString(c) : CharUtils.unicodeEscaped((char) c))
                    .collect(Collectors.joining()))
        .map(name -> "new java.io.File" + kind + "Stream(\"" + name + "\")");
  }
}
