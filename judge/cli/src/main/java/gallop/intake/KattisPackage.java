package gallop.intake;

import static gallop.intake.PackageRules.NO_TOLERANCE;
import static gallop.intake.PackageRules.field;
import static gallop.intake.PackageRules.scalar;

import gallop.problem.Case;
import gallop.problem.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.StringUtils;

/** Reads the limits of a Kattis or DOMjudge package, and the flags of its default validator. */
final class KattisPackage {
  // Gallop follows the keys on the first line. The others change no verdict.
  private static final String KEYS =
      "type|validation|validator_flags|limits"
          + "|problem_format_version|name|uuid|version|author|credits|source|source_url|license"
          + "|rights_owner|embargo.until|keywords|grading|scoring|constants|allow_file_writing";

  private final PackageRules rules;
  private final Path root;
  private final Path data;
  // The validator's flags for each folder, and for each case by its path without the extension.
  private final Map<Path, String> flags = new HashMap<>();
  private String problemFlags = "";

  KattisPackage(PackageRules rules) {
    this.rules = rules;
    root = rules.root;
    data = Files.isDirectory(root.resolve("data")) ? root.resolve("data") : root;
  }

  void read() throws IOException {
    readProblem();
    rules.findUnlessListed(data);
    Set<String> distinct = new HashSet<>();
    for (Case next : rules.cases.values()) {
      Path stem = next.input().resolveSibling(FilenameUtils.getBaseName(next.input().toString()));
      rules.refuseIf(Files.exists(Path.of(stem + ".files")), stem, "files for the solution");
      distinct.add(flagsAt(stem));
    }
    if (rules.stated.containsKey("requires")) {
      rules.refuseIf(distinct.size() > 1, data, "other flags for its validator in some cases");
      distinct.remove("");
      for (String all : distinct) {
        rules.setUp.replaceAll((role, how) -> how + "; COMMAND must end in \"$@\" " + all + " #");
      }
    }
  }

  private void readProblem() throws IOException {
    Path file = root.resolve("problem.yaml");
    Map<?, ?> yaml = rules.yaml(file);
    boolean takesJava = scalar(yaml.get("languages")).matches("all|.*\\bjava\\b.*");
    rules.refuseOtherKeys(file, yaml, takesJava ? KEYS + "|languages" : KEYS);
    for (String part : List.of("include/java", "include/default", "static_validator")) {
      rules.refuseIf(Files.exists(root.resolve(part)), root, "the folder " + part);
    }
    Path domjudge = root.resolve("domjudge-problem.ini");
    rules.begin(Files.exists(domjudge) ? "domjudge" : "kattis");
    // The format calls these two typical.
    rules.suggested.put("memory-limit", "2048MB");
    rules.suggested.put("output-limit", "8MB");
    Object limits = yaml.get("limits");
    rules.put("time-limit", rules.text(root.resolve(".timelimit")), "s");
    rules.put("time-limit", rules.find(domjudge, "(?m)^timelimit\\s*=\\s*['\"]?([^'\"\\s]+)"), "s");
    rules.put("time-limit", field(limits, "time_limit"), "s");
    rules.put("memory-limit", field(limits, "memory"), "MB");
    rules.put("output-limit", field(limits, "output"), "MB");
    problemFlags = scalar(yaml.get("validator_flags"));

    String type = scalar(yaml.get("validation")) + " " + scalar(yaml.get("type"));
    for (String word : StringUtils.split(type)) {
      boolean known = word.matches("default|custom|interactive|pass-fail|score|scoring");
      rules.refuseIf(!known, file, "the type '" + word + "'");
    }
    String special = rules.find(domjudge, "(?m)^special_(run|compare) *= *['\"]?\\w");
    if (type.contains("interactive") || special.equals("run")) {
      rules.require(Role.INTERACTOR, "kattis");
    } else if (type.contains("custom")
        || !special.isEmpty()
        || Packages.has(root, "output_validator", "output_validators")) {
      rules.require(Role.CHECKER, "kattis");
    }
  }

  /** A group or a case has the flags of the group above it, unless it has some of its own. */
  private String flagsAt(Path group) throws IOException {
    if (!flags.containsKey(group)) {
      boolean top = group.equals(data) || !group.startsWith(data);
      String above = top ? problemFlags : flagsAt(group.getParent());
      flags.put(group, flagsOf(group).map(own -> (problemFlags + " " + own).strip()).orElse(above));
      if (!rules.stated.containsKey("requires")) {
        Map<String, String> inherited = top ? NO_TOLERANCE : keys(above);
        keys(flags.get(group))
            .forEach(
                (key, value) -> {
                  if (!value.equals(inherited.get(key))) {
                    rules.putBelow(top ? root : group, key, value);
                  }
                });
      }
    }
    return flags.get(group);
  }

  private Optional<String> flagsOf(Path group) throws IOException {
    Object own = null;
    for (Path file :
        List.of(
            group.resolve("testdata.yaml"),
            group.resolve("test_group.yaml"),
            Path.of(group + ".yaml"))) {
      Map<?, ?> yaml = rules.yaml(file);
      rules.refuseIf(!scalar(yaml.get("args")).isEmpty(), file, "args for the solution");
      own =
          ObjectUtils.firstNonNull(
              yaml.get("output_validator_args"), yaml.get("output_validator_flags"), own);
    }
    return Optional.ofNullable(own)
        .map(node -> scalar(node instanceof Map ? field(node, "flags") : node));
  }

  /** The default validator's flags as settings. */
  private Map<String, String> keys(String text) {
    Map<String, String> keys = new TreeMap<>(NO_TOLERANCE);
    keys.put("compare", "tokens");
    keys.put("ignore-case", "true");
    for (Iterator<String> words = List.of(StringUtils.split(text)).iterator(); words.hasNext(); ) {
      String flag = words.next();
      String key = flag.replace('_', '-');
      if (flag.equals("case_sensitive")) {
        keys.put("ignore-case", "false");
      } else if (flag.equals("space_change_sensitive")) {
        keys.put("compare", "spaces");
      } else {
        boolean known = key.startsWith("float-") && keys.containsKey(key) && words.hasNext();
        rules.refuseIf(!known, root, "the validator flag " + flag);
        if (flag.equals("float_tolerance")) {
          keys.putAll(NO_TOLERANCE);
        }
        keys.put(key, words.next());
        keys.put("integers-as-floats", "true");
      }
    }
    rules.parse(keys);
    return keys;
  }
}
