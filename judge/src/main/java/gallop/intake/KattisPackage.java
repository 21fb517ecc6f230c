package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads what a Kattis problem package says about limits and comparing, as Gallop's settings. */
final class KattisPackage {
  private static final int LARGEST_FILE = 1 << 20;

  private final Path root;
  private final Map<String, String> settings = new LinkedHashMap<>();
  private final List<String> notes;

  private KattisPackage(Path root, List<String> notes) {
    this.root = root;
    this.notes = notes;
  }

  /** A folder that is no package has no settings. What cannot be taken over goes into the notes. */
  static Map<String, String> settings(Path root, List<String> notes) throws IOException {
    KattisPackage source = new KattisPackage(root, notes);
    source.put("time-limit", source.text(".timelimit").strip(), "s");
    Matcher domjudge =
        Pattern.compile("(?m)^timelimit\\s*=\\s*['\"]?([\\d.]+)")
            .matcher(source.text("domjudge-problem.ini"));
    if (domjudge.find()) {
      source.put("time-limit", domjudge.group(1), "s");
    }
    if (Files.exists(root.resolve("problem.yaml"))) {
      source.readYaml();
    }
    return source.settings;
  }

  private void readYaml() throws IOException {
    Object yaml;
    try {
      yaml = new Load(LoadSettings.builder().build()).loadFromString(text("problem.yaml"));
    } catch (YamlEngineException e) {
      notes.add(
          "problem.yaml: is not valid YAML; set the limits in tests/problem.properties yourself");
      return;
    }
    put("time-limit", field(field(yaml, "limits"), "time_limit"), "s");
    put("memory-limit", field(field(yaml, "limits"), "memory"), "MB");
    if (scalar(field(yaml, "validation")).contains("custom")
        || Files.isDirectory(root.resolve("output_validator"))
        || Files.isDirectory(root.resolve("output_validators"))) {
      notes.add(
          "the package has its own validator; build it, then set checker (or interactor) and"
              + " checker-protocol = kattis");
      return;
    }
    // The default validator compares tokens and ignores case, unless its flags say otherwise.
    List<String> flags = List.of(scalar(field(yaml, "validator_flags")).split("\\s+", -1));
    put("compare", flags.contains("space_change_sensitive") ? "lines" : "tokens", "");
    put("ignore-case", !flags.contains("case_sensitive"), "");
    for (int i = 0; i + 1 < flags.size(); i++) {
      if (flags.get(i).equals("float_tolerance")) {
        put("float-tolerance", flags.get(i + 1), "");
      } else if (flags.get(i).startsWith("float_")) {
        notes.add(
            "problem.yaml: "
                + flags.get(i)
                + " was not taken over, as float-tolerance allows both kinds of error; set it if"
                + " that will do");
      }
    }
  }

  private void put(String key, Object value, String unit) {
    String text = Names.value(scalar(value));
    if (text.isEmpty()) {
      return;
    }
    try {
      SettingsFile.parse(root, key + " = " + text + unit).settings();
      settings.put(key, text + unit);
    } catch (SetupException e) {
      notes.add(
          "the package's "
              + key
              + " '"
              + text
              + "' cannot be used; set it in tests/problem.properties yourself");
    }
  }

  private static Object field(Object node, String key) {
    return node instanceof Map<?, ?> map ? map.get(key) : null;
  }

  private static String scalar(Object node) {
    return node instanceof String || node instanceof Number || node instanceof Boolean
        ? node.toString()
        : "";
  }

  private String text(String name) throws IOException {
    Path file = root.resolve(name);
    return Files.isRegularFile(file)
        ? new String(Content.of(file).slice(0, LARGEST_FILE), UTF_8)
        : "";
  }
}
