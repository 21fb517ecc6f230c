package gallop.intake;

import static gallop.intake.PackageRules.field;
import static gallop.intake.PackageRules.items;
import static gallop.intake.PackageRules.scalar;

import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the config.yaml that lies beside the cases of a Hydro problem. */
record HydroPackage(Path file, Map<?, ?> config, PackageRules rules) {
  // Gallop follows the keys on the first line. The others change nothing for a Java solution.
  private static final String KEYS =
      "type|time|memory|\\w+_limit_rate|filename|checker|checker_type|interactor|subtasks|cases"
          + "|score|detail|validator|judge_extra_files|subType|num_processes";

  static void read(Path file, PackageRules rules) throws IOException {
    HydroPackage hydro = new HydroPackage(file, rules.yaml(file), rules);
    hydro.readProblem();
    hydro.readCases();
  }

  private void readProblem() {
    boolean takesJava = scalar(config.get("langs")).matches(".*\\bjava\\b.*");
    rules.refuseOtherKeys(file, config, takesJava ? KEYS + "|langs" : KEYS);
    String type = scalar(config.get("type"));
    rules.refuseIf(!type.matches("|default|interactive"), file, "the type '" + type + "'");
    rules.begin("hydro");
    rules.put("input-file", config.get("filename"), ".in");
    rules.put("output-file", config.get("filename"), ".out");
    String kind = StringUtils.defaultIfEmpty(scalar(config.get("checker_type")), "default");
    String checker = scalar(config.get("checker")) + scalar(field(config.get("checker"), "file"));
    String name = kind.equals("testlib") ? "testlib/" + checker : "hydro/" + kind;
    if (type.equals("interactive")) {
      rules.require(Role.INTERACTOR, "testlib"); // Hydro runs no checker after it.
    } else {
      rules.putAll(rules.checker(name, "", kind));
    }
  }

  private void readCases() throws IOException {
    List<?> subtasks =
        items(config.get("cases")).isEmpty() ? items(config.get("subtasks")) : List.of(config);
    // The last subtask mostly has the largest inputs, so its limits are those for any further case.
    rules.putAll(limits(null, subtasks.isEmpty() ? null : subtasks.get(subtasks.size() - 1)));
    for (Object subtask : subtasks) {
      for (Object test : items(field(subtask, "cases"))) {
        rules.refuseOtherKeys(file, rules.keys(file, test), "input|output|time|memory|score|id");
        rules.list(locate(test, "input"), locate(test, "output"), limits(test, subtask));
      }
    }
    rules.refuseIf(
        rules.cases.isEmpty() && subtasks.stream().map(s -> limits(null, s)).distinct().count() > 1,
        file,
        "limits for subtasks that list no cases");
    rules.findUnlessListed(file.getParent());
  }

  private Path locate(Object test, String key) throws IOException {
    return rules.file(file.getParent(), scalar(field(test, key)).replace("/dev/null", ""));
  }

  /** A rate for Java replaces Hydro's usual allowance, which 'judge = hydro' will apply. */
  private Map<String, String> limits(Object test, Object subtask) {
    Settings stated =
        rules.parse(
            Map.of(
                "time-limit", limit("time", test, subtask, "1s").replaceFirst("\\d$", "$0ms"),
                "memory-limit",
                    limit("memory", test, subtask, "256m").replaceFirst("\\d$", "$0m")));
    double usual = (double) Site.HYDRO.timeAllowedMs(1);
    return Map.of(
        "time-limit",
        Math.round((double) stated.timeLimitMs() * rate("time", usual) / usual) + "ms",
        "memory-limit",
        Math.round((double) stated.memoryLimitKb() * rate("memory", 1) / 1024) + "MB");
  }

  private String limit(String key, Object test, Object subtask, String usual) {
    return StringUtils.firstNonEmpty(
        scalar(field(test, key)), scalar(field(subtask, key)), scalar(config.get(key)), usual);
  }

  private double rate(String key, double usual) {
    return NumberUtils.toDouble(scalar(field(config.get(key + "_limit_rate"), "java")), usual);
  }
}
