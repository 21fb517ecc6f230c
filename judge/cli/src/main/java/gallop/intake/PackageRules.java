package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/**
 * Gathers what a package says about judging. For each thing that the package states, a format's
 * reader must make a setting or a case, {@link #require} a helper, or refuse the package.
 */
final class PackageRules {
  static final Map<String, String> NO_TOLERANCE =
      Map.of(
          "float-tolerance", "none",
          "float-absolute-tolerance", "none",
          "float-relative-tolerance", "none",
          "integers-as-floats", "false");
  private static final int LARGEST_FILE = 1 << 20;

  /** The settings that the package states, which go before the user's. */
  final Map<String, String> stated = new LinkedHashMap<>();

  /** The settings that it only suggests, which hold where the user has set none. */
  final Map<String, String> suggested = new LinkedHashMap<>();

  final Map<String, Case> cases = new LinkedHashMap<>();
  final Set<String> notes = new LinkedHashSet<>();

  /** The files that were read, and so are not left out. */
  final Set<Path> read = new HashSet<>();

  final Path root;
  final Path unpacked;
  private final Path caseFolder;

  /** How to set up each helper that is required. */
  final Map<Role, String> setUp = new LinkedHashMap<>();

  /** Cases and groups are named by their paths in the case folder. */
  PackageRules(Path root, Path caseFolder, Path unpacked) {
    this.root = root;
    this.caseFolder = caseFolder;
    this.unpacked = unpacked;
  }

  /**
   * Starts from a judge's defaults. A package that states no time limit gets one second: real
   * limits are hardly ever lower, so a pass here is a pass there.
   */
  void begin(String judge) {
    suggested.put("judge", judge);
    suggested.put("time-limit", "1s");
    compareAs(parse(Map.of("judge", judge)));
  }

  void compareAs(Settings settings) {
    stated.put("compare", settings.comparison().mode().toString());
    stated.put("ignore-case", String.valueOf(settings.comparison().ignoreCase()));
  }

  /** Sets a key, unless the value is missing. */
  void put(String key, Object value, String unit) {
    String text = Names.value(scalar(value));
    if (!text.isEmpty()) {
      putAll(Map.of(key, text + unit));
    }
  }

  void putAll(Map<String, String> settings) {
    parse(settings);
    stated.putAll(new TreeMap<>(settings));
  }

  /** Sets a key for the cases at or below a path, unless the case folder has none of them. */
  void putBelow(Path group, String key, String value) {
    if (caseFolder.startsWith(group)) {
      stated.put(key, value);
    } else if (group.startsWith(caseFolder)) {
      stated.put(SettingsFile.group(Cases.slashed(caseFolder.relativize(group))) + key, value);
    }
  }

  /** Refuses a value that cannot be read, or that would not stay on its line of a settings file. */
  Settings parse(Map<String, String> settings) {
    refuseIf(settings.toString().matches("(?s).*[#\\p{C}].*"), root, "a garbled setting");
    try {
      return new SettingsFile(root, "").with(settings).settings();
    } catch (SetupException e) {
      throw new SetupException(root, "has a value that cannot be used in " + settings + "; fix it");
    }
  }

  void refuseIf(boolean condition, Path file, String what) {
    if (condition) {
      throw new SetupException(
          file, "has " + what + ", which Gallop cannot follow; judge a copy of the bare cases");
    }
  }

  /** A key that is empty or switched off says nothing. */
  void refuseOtherKeys(Path file, Map<?, ?> yaml, String known) {
    List<Object> nothing = Arrays.asList(null, false, "", List.of(), Map.of());
    for (Map.Entry<?, ?> entry : yaml.entrySet()) {
      String key = String.valueOf(entry.getKey());
      refuseIf(!key.matches(known) && !nothing.contains(entry.getValue()), file, "the key " + key);
    }
  }

  /** The settings that replace a standard checker. Any other becomes a required helper. */
  Map<String, String> checker(String name, String error, String protocol) {
    Optional<Map<String, String>> standard = StandardCheckers.settings(name, error);
    if (standard.isEmpty()) {
      require(Role.CHECKER, protocol);
    }
    return standard.orElse(Map.of());
  }

  /** No case is judged without this helper. */
  void require(Role role, String protocol) {
    stated.merge("requires", role.toString(), PackageRules::listWith);
    setUp.putIfAbsent(
        role,
        protocol.matches("testlib|kattis")
            ? "copy it into tests/, named like %s.cpp, with any files that it includes, and set 'checker-protocol = %s'"
                .formatted(role, protocol)
            : "copy it into tests/, named like %s.cpp or %s".formatted(role, role.fileName()));
  }

  static String listWith(String helpers, String helper) {
    return helpers.contains(helper) ? helpers : helpers + ", " + helper;
  }

  /** Takes the cases by their names, where the package has no list of them. */
  void findUnlessListed(Path folder) throws IOException {
    if (cases.isEmpty()) {
      Cases found = Cases.findInPackage(folder.startsWith(unpacked) ? folder : caseFolder, true);
      notes.addAll(found.warnings());
      // The user may have named a part of that folder, or one above it.
      found.all().stream().filter(c -> c.input().startsWith(folder)).forEach(this::add);
    }
  }

  /** A file that the package names. An empty name stands for an empty file. */
  Path file(Path folder, String name) throws IOException {
    if (name.isEmpty()) {
      return Files.writeString(Files.createDirectories(unpacked).resolve("empty"), "");
    }
    Path file = folder.resolve(name).normalize();
    if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
      throw new SetupException(
          root, "lists " + name + ", but does not hold it; generate it, or get the full package");
    }
    read.add(file);
    return file;
  }

  /** Adds a case of the package's list. It gets a group for the settings in which it differs. */
  void list(Path input, Path answer, Map<String, String> settings) {
    Path folder = input.startsWith(unpacked) ? unpacked : caseFolder;
    if (!input.startsWith(folder)) {
      return; // The user has named another part of the package.
    }
    String stem = Cases.slashed(folder.relativize(input)).replaceFirst("(?i)\\.(in|txt)$", "");
    String name = add(new Case(stem, input, Optional.of(answer)));
    parse(settings);
    Map<String, String> all =
        new TreeMap<>(settings.containsKey("compare") ? NO_TOLERANCE : Map.of());
    all.putAll(settings);
    all.forEach(
        (key, value) -> {
          if (!value.equals(stated.getOrDefault(key, NO_TOLERANCE.get(key)))) {
            stated.put(SettingsFile.group(name) + key, value);
          }
        });
  }

  /** Returns the case's name, which gets a number if the package lists one input twice. */
  private String add(Case next) {
    String name = next.name();
    for (int n = 2; cases.containsKey(name); n++) {
      name = next.name() + "-" + n;
    }
    cases.put(name, new Case(name, next.input(), next.answer()));
    read.add(next.input());
    next.answer().ifPresent(read::add);
    return name;
  }

  /** The text of a file; none if it is missing. */
  String text(Path file) throws IOException {
    read.add(file);
    if (!Files.isRegularFile(file)) {
      return "";
    }
    refuseIf(Files.size(file) > LARGEST_FILE, file, "more than 1 MB of settings");
    return new String(Content.of(file).bytes(), UTF_8);
  }

  /** The pattern's first group, where it first matches in the file; else nothing. */
  String find(Path file, String pattern) throws IOException {
    Matcher match = Pattern.compile(pattern).matcher(text(file));
    return match.find() ? match.group(1) : "";
  }

  /** The keys at the top of a YAML file; none if it is missing. */
  Map<?, ?> yaml(Path file) throws IOException {
    try {
      return keys(file, new Load(LoadSettings.builder().build()).loadFromString(text(file)));
    } catch (YamlEngineException e) {
      throw new SetupException(file, "is not valid YAML; fix it, or get the package again");
    }
  }

  Map<?, ?> keys(Path file, Object node) {
    refuseIf(node != null && !(node instanceof Map), file, "other text where keys belong");
    return node instanceof Map<?, ?> map ? map : Map.of();
  }

  static Object field(Object node, String key) {
    return node instanceof Map<?, ?> map ? map.get(key) : null;
  }

  static List<?> items(Object node) {
    return node instanceof List<?> list ? list : List.of();
  }

  /** A value as text, and a list of values as words. */
  static String scalar(Object node) {
    return node instanceof List<?> list
        ? list.stream().map(PackageRules::word).collect(Collectors.joining(" "))
        : word(node);
  }

  private static String word(Object node) {
    return node instanceof String || node instanceof Number || node instanceof Boolean
        ? node.toString()
        : "";
  }
}
