package gallop.intake;

import static gallop.intake.PackageSettings.field;
import static gallop.intake.PackageSettings.scalar;

import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToLongFunction;
import org.apache.commons.lang3.StringUtils;

/** Reads the config.yaml that lies beside the cases of a Hydro export. */
final class HydroPackage {
  private HydroPackage() {}

  static void read(Path file, PackageSettings settings) throws IOException {
    Map<?, ?> config = settings.yaml(file).orElse(Map.of());
    settings.put("judge", "hydro", "");
    putLeast("time-limit", limits(config, "time", "1s", "ms"), Settings::timeLimitMs, settings);
    putLeast(
        "memory-limit", limits(config, "memory", "256m", "m"), Settings::memoryLimitKb, settings);
    if (config.get("filename") != null) {
      settings.put("input-file", config.get("filename"), ".in");
      settings.put("output-file", config.get("filename"), ".out");
    }
    String type = scalar(config.get("type"));
    String checker = scalar(config.get("checker_type"));
    if (type.equals("interactive")) {
      settings.noteProgram("interactor");
    } else if (!type.matches("|default")) {
      settings.notes.add("the problem is of the type '" + type + "', which Gallop cannot judge");
    } else if (checker.equals("strict")) {
      settings.put("compare", "spaces", "");
    } else if (!checker.matches("|default")) {
      settings.noteProgram("checker");
    }
  }

  /** The limits that hold for some case: a subtask inherits one, and so do its cases. */
  private static Set<String> limits(Object config, String key, String usual, String unit) {
    Set<String> limits = new TreeSet<>();
    String ofProblem = limit(config, key, usual);
    for (Object subtask : partsOf(config, "subtasks")) {
      for (Object test : partsOf(subtask, "cases")) {
        String limit = limit(test, key, limit(subtask, key, ofProblem));
        limits.add(limit.matches("[\\d.]+") ? limit + unit : limit);
      }
    }
    return limits;
  }

  /** A node that lists no parts is its own only part. */
  private static List<?> partsOf(Object node, String key) {
    return field(node, key) instanceof List<?> parts && !parts.isEmpty()
        ? parts
        : Collections.singletonList(node);
  }

  private static String limit(Object node, String key, String inherited) {
    return StringUtils.defaultIfEmpty(scalar(field(node, key)), inherited);
  }

  private static void putLeast(
      String key, Set<String> limits, ToLongFunction<Settings> size, PackageSettings settings) {
    limits.stream()
        .map(Names::value)
        .filter(limit -> settings.isUsable(key, limit))
        .min(
            Comparator.comparingLong(
                limit ->
                    size.applyAsLong(
                        new SettingsFile(Path.of(""), key + " = " + limit).settings())))
        .ifPresent(least -> settings.put(key, least, ""));
    if (limits.size() > 1) {
      settings.notes.add(
          "the cases differ in %s, %s; the least holds for all".formatted(key, limits));
    }
  }
}
