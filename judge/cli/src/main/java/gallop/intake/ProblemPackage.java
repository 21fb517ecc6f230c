package gallop.intake;

import static gallop.intake.Packages.has;

import gallop.problem.Cases;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A problem's cases from elsewhere, with its package's rules for judging them. If a rule cannot be
 * followed, no case passes. 'import' and 'test --cases' both read it here, and so judge alike.
 */
public final class ProblemPackage {
  private static final List<Role> JUDGES = List.of(Role.CHECKER, Role.INTERACTOR);
  // Files that no reader has used, but which show that the cases are not simply compared.
  private static final String PROGRAM =
      "(?i)(check(er)?|chk|[st]pj|interactor)(\\.(c|cc|cpp|py|java|pas|exe))?";
  private static final String UNREAD =
      "problem\\.conf|(task|data|testdata|test_group)\\.ya?ml|config\\.(ini|json)|(prepend|append)\\.java";

  final PackageRules rules;

  /** The files that are neither part of a case nor read for settings. */
  List<Path> leftOut = List.of();

  /** The tests folder of the Gallop problem that the cases belong to, if they do. */
  private Optional<Path> helpers = Optional.empty();

  private ProblemPackage(PackageRules rules) {
    this.rules = rules;
  }

  /** The folder may be a part of its package. A zip in the package goes into unpacked. */
  public static ProblemPackage read(Path named, Path unpacked) throws IOException {
    Path folder = named.toAbsolutePath().normalize();
    Path caseFolder = has(folder, "data/sample", "data/secret") ? folder.resolve("data") : folder;
    ProblemPackage read =
        new ProblemPackage(new PackageRules(Packages.rootOf(folder), caseFolder, unpacked));
    read.readRules(read.rules.root);
    read.readTheRest(folder);
    if (read.rules.cases.isEmpty()) {
      throw new SetupException(named, "holds no cases; they are NAME.in with NAME.ans or NAME.out");
    }
    return read;
  }

  private void readRules(Path root) throws IOException {
    Optional<Path> tests =
        Stream.of(root, root.resolve("tests")).filter(Packages::isGallops).findFirst();
    Optional<Path> hydro =
        Stream.of(Packages.HYDRO_FILES).map(root::resolve).filter(Files::exists).findFirst();
    if (has(root, Packages.KATTIS_FILES) && !has(root, "testdata")) {
      new KattisPackage(rules).read();
    } else if (has(root, "init.yml")) {
      new DmojPackage(root.resolve("init.yml"), rules.unpacked, rules).read();
    } else if (has(root, "problem.xml")) {
      PolygonPackage.read(root.resolve("problem.xml"), rules);
    } else if (has(root, "info.toml")) {
      readLibraryChecker(root);
    } else if (hydro.isPresent() || has(root, Packages.KATTIS_FILES)) {
      rules.read.add(root.resolve("problem.yaml"));
      HydroPackage.read(hydro.orElse(root.resolve("testdata/config.yaml")), rules);
    } else if (tests.isPresent()) {
      readGallops(tests.get());
    } else {
      rules.findUnlessListed(root);
    }
  }

  private void readGallops(Path tests) throws IOException {
    Problem.refuseNearMisses(tests);
    helpers = Optional.of(tests);
    rules.read.add(tests.resolve("problem.properties"));
    SettingsFile file = SettingsFile.read(tests.resolve("problem.properties"));
    Problem theirs =
        new Problem(
            tests, file, file.settings(), Map.of(Role.CHECKER, tests, Role.INTERACTOR, tests));
    rules.compareAs(theirs.settings());
    // A group's keys come after those of the groups above it, which they override.
    for (String key :
        file.keys().stream().sorted(Comparator.comparing(SettingsFile::groupOf)).toList()) {
      String group = SettingsFile.groupOf(key);
      String value = file.text(key).orElse("");
      if (!value.isEmpty() && key.matches("judge|java|main-class|helper-time-limit|generator")) {
        rules.suggested.put(key, value);
      } else if (!value.isEmpty() && !key.matches("name|url|library")) {
        rules.putBelow(
            group.isEmpty() ? tests.getRoot() : tests.resolve(group),
            key.substring(group.length()),
            value);
      }
    }
    for (Role role : JUDGES) {
      if (theirs.has(role)) {
        rules.require(
            role,
            file.text(role.toString()).isPresent()
                ? file.text("checker-protocol").orElse("testlib")
                : "");
      }
    }
    rules.findUnlessListed(rules.root);
  }

  private void readLibraryChecker(Path root) throws IOException {
    rules.begin("library-checker");
    rules.put(
        "time-limit", rules.find(root.resolve("info.toml"), "(?m)^timelimit\\s*=\\s*(\\S+)"), "s");
    // A problem with one right answer has a copy of testlib's wcmp, which never reads the input.
    String checker = rules.text(root.resolve("checker.cpp"));
    if (!checker.contains("words differ") || checker.contains("inf.")) {
      rules.require(Role.CHECKER, "testlib");
    }
    rules.findUnlessListed(root.resolve(has(root, "in") ? "in" : ""));
  }

  private void readTheRest(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder.toRealPath())) {
      leftOut =
          files
              .filter(file -> !Files.isDirectory(file))
              .map(folder.toRealPath()::relativize)
              .filter(file -> !Cases.isLitter(file) && !rules.read.contains(folder.resolve(file)))
              .sorted()
              .toList();
    }
    boolean bare = !hasRules();
    for (Path file : leftOut.stream().map(folder::resolve).toList()) {
      String name = file.getFileName().toString();
      String path = Cases.slashed(rules.root.relativize(file));
      rules.refuseIf(path.matches("data/(sample|secret)/.*\\.ans"), file, "no input");
      rules.refuseIf(
          (bare || helpers.isPresent()) && name.matches(UNREAD), file, "rules for judging");
      if (bare && name.matches(PROGRAM)) {
        rules.require(name.matches("(?i)interactor.*") ? Role.INTERACTOR : Role.CHECKER, "");
      }
    }
  }

  public Cases cases() {
    return new Cases(List.copyOf(rules.cases.values()), List.copyOf(rules.notes));
  }

  /** Whether it says how outputs are judged. A bare folder of cases leaves that to the user. */
  boolean hasRules() {
    return rules.stated.containsKey("compare");
  }

  /** The settings to lay over the user's for these cases. An empty value unsets a key. */
  Map<String, String> settingsOver(Problem problem) {
    SettingsFile own = problem.settingsFile();
    Map<String, String> settings = new LinkedHashMap<>(rules.suggested);
    settings.keySet().removeIf(key -> own.text(key).isPresent());
    if (hasRules()) {
      if (!rules.stated.containsKey("requires") && JUDGES.stream().anyMatch(problem::has)) {
        throw new SetupException(
            problem.tests(),
            "has a checker or an interactor, but the package has none; use another folder");
      }
      for (String key : own.withDefaults().keys()) {
        if (key.matches(".*/.*|float-.*|integers-as-floats|input-file|output-file|requires")) {
          settings.put(key, PackageRules.NO_TOLERANCE.getOrDefault(key, ""));
        }
      }
    }
    settings.putAll(rules.stated);
    return settings;
  }

  /** The problem as it is when it is judged on these cases, where they lie. */
  public Problem applyTo(Problem problem, Consumer<String> warnings) {
    rules.notes.forEach(warnings);
    Map<Role, Path> lent = new HashMap<>(problem.borrowed());
    Map<String, String> settings = settingsOver(problem);
    if (helpers.isPresent() && !rules.setUp.isEmpty()) {
      // That problem has a checker or an interactor, which goes before any of the user's.
      JUDGES.forEach(role -> lent.put(role, helpers.get()));
      Stream.of("checker", "interactor", "checker-protocol")
          .forEach(key -> settings.putIfAbsent(key, ""));
    }
    if (problem.has(Role.REFERENCE)) {
      settings.remove("reference");
    } else {
      helpers.ifPresent(tests -> lent.put(Role.REFERENCE, tests));
    }
    SettingsFile file = problem.settingsFile().with(settings);
    Problem merged = new Problem(problem.folder(), file, file.settings(), lent);
    noteSetUp(problem, merged, warnings);
    return merged;
  }

  /** Says what the user has yet to set, as a right solution may not pass before that. */
  void noteSetUp(Problem own, Problem merged, Consumer<String> notes) {
    for (Role role : rules.setUp.keySet()) {
      if (!merged.has(role)) {
        notes.accept("the package has its own " + role + "; " + rules.setUp.get(role));
      }
    }
    if (rules.suggested.containsKey("time-limit")
        && !rules.stated.containsKey("time-limit")
        && own.settingsFile().text("time-limit").isEmpty()) {
      notes.accept("the package states no time limit, so 1s holds; set time-limit to the judge's");
    }
  }
}
