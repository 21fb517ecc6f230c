package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Case;
import gallop.problem.CaseWriter;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SafeFiles;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;

/** Copies the cases of a package into a problem, with the settings that they need. */
public final class Importer {
  /**
   * What an import did.
   *
   * @param folder where the cases went
   * @param known the cases that the problem had already
   * @param settings those that were added to problem.properties
   * @param leftOut the source's other files, by their paths in it
   */
  public record Result(
      Path folder,
      int added,
      int known,
      Map<String, String> settings,
      List<String> notes,
      List<Path> leftOut) {}

  private static final String COMMANDS = "reference|generator|checker|interactor|checker-protocol";
  private static final String PROBLEM_WIDE =
      "java|main-class|helper-time-limit|(in|out)put-file|requires";

  private final ProblemPackage from;
  private final Problem problem;
  private final SettingsFile own;
  private final List<Case> present;
  private final List<String> notes = new ArrayList<>();

  public Importer(ProblemPackage from, Path folder) throws IOException {
    this.from = from;
    own = SettingsFile.readOverDefaults(Problem.settingsFile(folder));
    problem = new Problem(folder, own, own.settings(), Map.of());
    present = Cases.find(problem.tests()).all();
  }

  /**
   * The cases go to the top of tests/ if the package's rules hold there. Otherwise they get a
   * folder of their own, with the rules as that group's settings. Either way, no setting of the
   * user's and no older verdict changes.
   */
  public Result run() throws IOException {
    long bytes = 0;
    for (Case next : from.cases().all()) {
      bytes += Files.size(next.input()) + next.readAnswer().orElse(Content.EMPTY).size();
    }
    Archive.refuseIfTooLarge(from.rules.root, bytes);
    notes.addAll(from.cases().warnings());
    Map<String, String> offered = offered();
    SettingsFile wanted = own.with(offered);
    String name = Names.folder(String.valueOf(from.rules.root.getFileName()));
    for (int n = 0; n < 100; n++) {
      String group = n == 0 ? "" : name + (n == 1 ? "" : "-" + n) + "/";
      Map<String, String> added = keysToAdd(offered, group);
      if (!from.hasRules() || keepsRules(group, own.with(added), wanted)) {
        return copy(group, added);
      }
    }
    throw new SetupException(problem.tests(), "has no place for these rules; use 'test --cases'");
  }

  /** The package's settings, less those that only the user should make. */
  private Map<String, String> offered() {
    Map<String, String> offered = from.settingsOver(problem);
    offered.keySet().removeIf(key -> key.matches(COMMANDS));
    // No group can have its own helpers or files, so all cases must agree in those.
    if (own.text("requires").isPresent() && offered.containsKey("requires")) {
      throw new SetupException(
          problem.tests(), "requires the helper of an earlier package; import into a new folder");
    }
    for (String key : List.of("input-file", "output-file")) {
      boolean settled = own.text(key).isPresent() || !present.isEmpty();
      if (settled
          && offered.containsKey(key)
          && !offered.get(key).equals(own.text(key).orElse(""))) {
        throw new SetupException(
            Problem.settingsFile(problem.folder()),
            "the package has '%s = %s'; set that here too, or import into a new folder"
                .formatted(key, offered.get(key)));
      }
    }
    return offered;
  }

  /** A group that has cases already gets no keys, as those would change how they are judged. */
  private Map<String, String> keysToAdd(Map<String, String> offered, String group) {
    boolean vacant = present.stream().noneMatch(next -> next.name().startsWith(group));
    Map<String, String> added = new LinkedHashMap<>();
    offered.forEach(
        (key, value) -> {
          if (key.matches(PROBLEM_WIDE)) {
            added.put(key, value);
          } else if (vacant) {
            added.put(StringUtils.chop(SettingsFile.group(group + localName(key))), value);
          }
        });
    added.entrySet().removeIf(e -> e.getValue().isEmpty() || own.keys().contains(e.getKey()));
    return added;
  }

  private boolean keepsRules(String group, SettingsFile merged, SettingsFile wanted)
      throws IOException {
    for (Case next : from.cases().all()) {
      String name = group + localName(next.name());
      // Where another case has the name, this one would be saved as NAME-2.
      if (differs(name + ".in", next.input())
          || differs(name + ".ans", next.answer().orElse(next.input()))) {
        name += "-2";
      }
      if (!rules(wanted, next.name()).equals(rules(merged, name))) {
        return false;
      }
    }
    return true;
  }

  private boolean differs(String name, Path file) throws IOException {
    Path there = problem.tests().resolve(name);
    return Files.isRegularFile(there) && Files.mismatch(there, file) >= 0;
  }

  /** A case's rules; none if they clash, as compare = exact does with a tolerance. */
  private static List<Object> rules(SettingsFile file, String name) {
    try {
      Settings its = file.settingsOfCase(name);
      return List.of(
          its.site(),
          its.comparison(),
          its.timeLimitMs(),
          its.memoryLimitKb(),
          its.outputLimitKb());
    } catch (SetupException e) {
      return List.of();
    }
  }

  private Result copy(String group, Map<String, String> added) throws IOException {
    // Cases without their settings would be judged wrongly, so the settings are written first.
    Problem merged = problem.with(added);
    if (merged.settingsFile().toString().length() > SettingsFile.LARGEST_FILE / 2) {
      throw new SetupException(
          from.rules.root, "has more settings than a problem.properties holds; use 'test --cases'");
    }
    addSettings(problem.folder(), added);
    CaseWriter writer = new CaseWriter(problem.tests());
    int fresh = 0;
    for (Case next : from.cases().all()) {
      if (next.answer().isEmpty()) {
        notes.add(
            next.input() + ": an input with no answer; it is left to the reference or the checker");
      }
      String name = group + localName(next.name());
      fresh += writer.save(name, Content.of(next.input()), next.readAnswer()).isNew() ? 1 : 0;
    }
    from.noteSetUp(problem, merged, notes::add);
    merged.settings().whyNoJvmFits().ifPresent(notes::add);
    return new Result(
        problem.tests().resolve(group),
        fresh,
        from.rules.cases.size() - fresh,
        added,
        notes,
        from.leftOut);
  }

  private static String localName(String name) {
    return Names.ofCase(name.replaceFirst("^tests?/", ""));
  }

  static void addSettings(Path folder, Map<String, String> keys) throws IOException {
    Path file = Problem.settingsFile(folder);
    append(file, new SettingsFile(file, "").with(keys).toString());
  }

  /** Adds lines to the end of the file, in its own encoding, and changes none of its bytes. */
  static void append(Path file, String lines) throws IOException {
    if (!lines.isEmpty() && !SafeFiles.create(file, lines.getBytes(UTF_8))) {
      byte[] old = Files.readAllBytes(file);
      Charset charset = Content.of(old).charset();
      String gap = new String(old, charset).endsWith("\n") ? "" : "\n";
      SafeFiles.replace(file, old, ArrayUtils.addAll(old, (gap + lines).getBytes(charset)));
    }
  }
}
