package gallop.intake;

import static gallop.intake.PackageSettings.field;
import static gallop.intake.PackageSettings.scalar;

import gallop.problem.Case;
import gallop.problem.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads the limits of a Kattis or DOMjudge package, and the flags of its default validator. */
final class KattisPackage {
  private static final String STRICTEST = "case_sensitive space_change_sensitive";
  private static final Map<String, String> NO_TOLERANCE =
      Map.of(
          "float-tolerance",
          "none",
          "float-absolute-tolerance",
          "none",
          "float-relative-tolerance",
          "none",
          "integers-as-floats",
          "false");

  private final PackageSettings settings;
  private final Path root;
  private final Path data;
  // By folder, or by case without its extension: the keys that hold there.
  private final Map<Path, Map<String, String>> comparing = new HashMap<>();
  private String problemFlags = STRICTEST;
  private boolean ownValidator;

  private KattisPackage(Path root, PackageSettings settings) {
    this.settings = settings;
    this.root = root;
    data = Files.isDirectory(root.resolve("data")) ? root.resolve("data") : root;
  }

  static void read(Path root, Cases cases, PackageSettings settings) throws IOException {
    KattisPackage kattis = new KattisPackage(root, settings);
    kattis.readProblem();
    kattis.comparingAt(kattis.data);
    for (Case next : cases.all()) {
      Path input = next.input().toAbsolutePath().normalize();
      if (input.startsWith(kattis.data)) {
        kattis.comparingAt(input.resolveSibling(FilenameUtils.getBaseName(input.toString())));
      }
    }
  }

  private void readProblem() throws IOException {
    Optional<Map<?, ?>> problem = settings.yaml(root.resolve("problem.yaml"));
    Object yaml = problem.orElse(null);
    Object limits = field(yaml, "limits");
    Path domjudge = root.resolve("domjudge-problem.ini");
    settings.put("judge", Files.exists(domjudge) ? "domjudge" : "kattis", "");
    settings.put("time-limit", settings.text(root.resolve(".timelimit")), "s");
    settings.put(
        "time-limit", settings.find(domjudge, "(?m)^timelimit\\s*=\\s*['\"]?([\\d.]+)"), "s");
    settings.put("time-limit", field(limits, "time_limit"), "s");
    // The two defaults are those that the format calls typical.
    settings.put("memory-limit", Objects.requireNonNullElse(field(limits, "memory"), 2048), "MB");
    settings.put("output-limit", Objects.requireNonNullElse(field(limits, "output"), 8), "MB");
    if (problem.isPresent()) {
      problemFlags = scalar(field(yaml, "validator_flags"));
    }

    String type =
        scalar(field(yaml, "validation"))
            + " "
            + scalar(field(yaml, "type"))
            + " "
            + settings.find(domjudge, "(?m)^(special_\\w+)");
    boolean interactive = type.contains("interactive") || type.contains("special_run");
    ownValidator =
        interactive
            || type.contains("custom")
            || type.contains("special_compare")
            || Files.isDirectory(root.resolve("output_validator"))
            || Files.isDirectory(root.resolve("output_validators"));
    if (ownValidator) {
      settings.noteProgram(interactive ? "interactor" : "checker");
      settings.notes.add("for the package's own validator, set checker-protocol = kattis too");
    }
    if (type.contains("multi-pass") && !interactive) {
      settings.put("requires", "checker", ""); // The answer is that of one pass at most.
    }
    for (String kind : List.of("multi-pass", "submit-answer", "scor")) {
      if (type.contains(kind)) {
        settings.notes.add(
            "the problem is of the type '"
                + type.strip()
                + "', but Gallop runs each case once, and gives no score");
      }
    }
  }

  /** A group or a case has the flags of the group above it, unless it has some of its own. */
  private Map<String, String> comparingAt(Path group) throws IOException {
    if (!comparing.containsKey(group)) {
      boolean top = group.equals(data);
      Map<String, String> above = top ? NO_TOLERANCE : comparingAt(group.getParent());
      Optional<String> flags = flagsOf(group);
      Map<String, String> keys =
          top || flags.isPresent() ? keys(problemFlags + " " + flags.orElse("")) : above;
      keys.forEach(
          (key, value) -> {
            if (!value.equals(above.get(key))) {
              settings.putBelow(top ? root : group, key, value);
            }
          });
      comparing.put(group, keys);
    }
    return comparing.get(group);
  }

  private Optional<String> flagsOf(Path group) throws IOException {
    Object flags = null;
    for (Path file :
        List.of(
            group.resolve("testdata.yaml"),
            group.resolve("test_group.yaml"),
            Path.of(group + ".yaml"))) {
      if (Files.isRegularFile(file)) {
        Map<?, ?> yaml = settings.yaml(file).orElse(Map.of("output_validator_args", STRICTEST));
        flags =
            ObjectUtils.firstNonNull(
                yaml.get("output_validator_args"), yaml.get("output_validator_flags"), flags);
        if (!scalar(yaml.get("args")).isEmpty()) {
          settings.notes.add(file + ": its args are not given to the solution");
        }
      }
    }
    return Optional.ofNullable(flags)
        .map(node -> scalar(node instanceof Map ? field(node, "flags") : node));
  }

  /** The validator's flags as settings. Flags that cannot be kept give the strictest. */
  private Map<String, String> keys(String flags) {
    Map<String, String> keys = new TreeMap<>(NO_TOLERANCE);
    keys.put("compare", ownValidator ? "lines" : "tokens");
    keys.put("ignore-case", String.valueOf(!ownValidator));
    if (ownValidator) {
      if (!flags.isBlank()) {
        settings.notes.add(
            "some or all cases call the package's validator with the flags '"
                + flags.strip()
                + "'; add them to its command");
      }
      return keys;
    }
    for (Iterator<String> words = List.of(StringUtils.split(flags)).iterator(); words.hasNext(); ) {
      String flag = words.next();
      String key = flag.replace('_', '-');
      if (flag.equals("case_sensitive")) {
        keys.put("ignore-case", "false");
      } else if (flag.equals("space_change_sensitive")) {
        keys.put("compare", "spaces");
      } else if (key.startsWith("float-") && keys.containsKey(key) && words.hasNext()) {
        if (flag.equals("float_tolerance")) {
          keys.putAll(NO_TOLERANCE);
        }
        keys.put(key, words.next());
        keys.put("integers-as-floats", "true");
        if (!settings.isUsable(key, keys.get(key))) {
          return keys(STRICTEST);
        }
      } else {
        settings.notes.add(
            "the validator flag " + flag + " cannot be kept, so its cases are compared strictly");
        return keys(STRICTEST);
      }
    }
    return keys;
  }
}
