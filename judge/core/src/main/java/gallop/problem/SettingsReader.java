package gallop.problem;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** Turns the text of a file's keys into the settings of one group of cases, with their defaults. */
record SettingsReader(SettingsFile file, String group) {
  private static final int LARGEST_TOLERANCE = 1_000_000_000;

  Settings read() {
    Map<Role, String> commands = new HashMap<>();
    for (Role role : Role.values()) {
      file.text(role.toString()).ifPresent(command -> commands.put(role, command));
    }
    Site site = choice("judge", Site.values()).orElse(Site.PLAIN);
    return new Settings(
        value("time-limit", Values::millis).orElse(2000L),
        value("time-factor", Values::factor).orElse(1.0),
        value("memory-limit", Values::kilobytes).orElse(256 * 1024L),
        value("output-limit", Values::kilobytes),
        value("helper-time-limit", Values::millis).orElse(10_000L),
        value("java", Values::release),
        site,
        comparison(site),
        value("input-file", Values::fileName),
        value("output-file", Values::fileName),
        Map.copyOf(commands),
        choice("checker-protocol", Settings.Protocol.values()).orElse(Settings.Protocol.TESTLIB),
        value("requires", Values::helpers).orElse(List.of()),
        value("library", Values::folders).orElse(List.of()),
        value("main-class", Values::className).orElse("Main"));
  }

  private Comparison comparison(Site site) {
    Comparison.Mode mode = choice("compare", Comparison.Mode.values()).orElse(site.comparison());
    Optional<BigDecimal> both = tolerance("float-tolerance", 1);
    Optional<BigDecimal> absolute =
        tolerance("float-absolute-tolerance", LARGEST_TOLERANCE).or(() -> both);
    Optional<BigDecimal> relative =
        tolerance("float-relative-tolerance", LARGEST_TOLERANCE).or(() -> both);
    boolean integers = value("integers-as-floats", Values::flag).orElse(false);
    boolean ignoreCase =
        value("ignore-case", Values::flag)
            .orElse(mode != Comparison.Mode.EXACT && site.has(Site.Rule.IGNORES_CASE));
    Optional<Tolerance> tolerance =
        absolute.isEmpty() && relative.isEmpty()
            ? Optional.empty()
            : Optional.of(
                new Tolerance(
                    absolute.orElse(BigDecimal.ZERO),
                    relative.orElse(BigDecimal.ZERO),
                    integers,
                    site.has(Site.Rule.READS_INFINITY)));
    if (mode == Comparison.Mode.EXACT && (tolerance.isPresent() || ignoreCase)) {
      throw file.error(
          nearest(group, "compare"),
          "compare = exact rules out float-tolerance and ignore-case; use lines or tokens");
    }
    return new Comparison(mode, tolerance, ignoreCase);
  }

  /** The key with the prefix of the innermost group that sets it, if any does. */
  private String nearest(String group, String key) {
    return group.isEmpty() || file.text(group + key).isPresent()
        ? group + key
        : nearest(SettingsFile.groupOf(StringUtils.chop(group)), key);
  }

  private Optional<BigDecimal> tolerance(String key, int most) {
    return value(key, text -> text.equalsIgnoreCase("none") ? null : Values.tolerance(text, most));
  }

  private <T> Optional<T> choice(String key, T[] choices) {
    return value(key, text -> Values.choice(text, choices));
  }

  private <T> Optional<T> value(String name, Function<String, T> parser) {
    String key = nearest(group, name);
    try {
      return file.text(key).map(parser);
    } catch (IllegalArgumentException e) {
      throw file.error(
          key, "bad " + key + " '" + file.text(key).orElseThrow() + "': " + e.getMessage());
    }
  }
}
