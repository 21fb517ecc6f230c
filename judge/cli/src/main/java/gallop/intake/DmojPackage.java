package gallop.intake;

import static gallop.intake.PackageRules.field;
import static gallop.intake.PackageRules.items;
import static gallop.intake.PackageRules.scalar;

import gallop.problem.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Reads the init.yml of a DMOJ problem. A batch or a case inherits each key that it does not set.
 *
 * @param archive where the zip that init.yml names is unpacked
 */
record DmojPackage(Path file, Path archive, PackageRules rules) {
  // Gallop follows the keys on the first line. The others change only the score or the display.
  private static final String KEYS =
      "archive|(pretest_)?test_cases|batched|in|out|checker|interactive|custom_judge|output_limit_length"
          + "|(case_)?points|dependencies|short_circuit|output_prefix_length|unbuffered|wall_time_factor";

  void read() throws IOException {
    Map<?, ?> config = rules.yaml(file);
    rules.begin("dmoj");
    rules.putAll(settings(config));
    if (config.get("archive") != null) {
      Archive.unpack(
          rules.file(rules.root, scalar(config.get("archive"))), archive, rules.notes::add);
    }
    if (config.get("test_cases") instanceof List) {
      list(config.get("pretest_test_cases"), config);
      list(config.get("test_cases"), config);
    } else {
      rules.refuseOtherKeys(file, rules.keys(file, config.get("test_cases")), "case_points");
    }
    rules.findUnlessListed(Files.exists(archive) ? archive : rules.root);
  }

  private void list(Object cases, Map<?, ?> above) throws IOException {
    for (Object next : items(cases)) {
      Map<Object, Object> keys = new HashMap<>(above);
      keys.putAll(rules.keys(file, next));
      if (field(next, "batched") != null) {
        rules.refuseIf(above.containsKey("batched"), file, "a batch inside a batch");
        list(field(next, "batched"), keys);
      } else {
        rules.list(locate(keys.get("in")), locate(keys.get("out")), settings(keys));
      }
    }
  }

  /** A file beside init.yml goes before one in the archive. */
  private Path locate(Object name) throws IOException {
    boolean loose = !Files.exists(archive) || Files.exists(file.resolveSibling(scalar(name)));
    return rules.file(loose ? rules.root : archive, scalar(name));
  }

  private Map<String, String> settings(Map<?, ?> keys) {
    // The hint "unicode" asks for UTF-8, which every run has.
    rules.refuseOtherKeys(
        file, keys, scalar(keys.get("hints")).equals("unicode") ? KEYS + "|hints" : KEYS);
    if (keys.get("interactive") != null || keys.get("custom_judge") != null) {
      rules.require(Role.INTERACTOR, scalar(field(keys.get("interactive"), "type")));
    }
    Object checker = keys.get("checker");
    Object args = field(checker, "args");
    String name = checker == null ? "standard" : scalar(checker) + scalar(field(checker, "name"));
    String kind = "dmoj/" + name + scalar(field(args, "error_mode"));
    String error = "1e-" + StringUtils.defaultIfEmpty(scalar(field(args, "precision")), "6");
    Map<String, String> settings =
        new TreeMap<>(rules.checker(kind, error, scalar(field(args, "type"))));
    long bytes = NumberUtils.toLong(scalar(keys.get("output_limit_length")), 24 << 20);
    settings.put("output-limit", (bytes >> 10) + "KB");
    return settings;
  }
}
