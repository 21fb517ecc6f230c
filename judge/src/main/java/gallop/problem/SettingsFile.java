package gallop.problem;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The lines of a problem.properties. Unlike java.util.Properties it knows each key's line, refuses
 * unknown and repeated keys, and leaves backslashes alone.
 */
public final class SettingsFile {
  private static final int LARGEST_FILE = 64 * 1024;
  private static final List<String> TEXT_KEYS =
      List.of("name", "url", "reference", "generator", "checker", "interactor");
  private static final List<String> VALUE_KEYS =
      List.of(
          "time-limit",
          "memory-limit",
          "helper-time-limit",
          "java",
          "judge",
          "compare",
          "float-tolerance",
          "ignore-case",
          "input-file",
          "output-file",
          "checker-protocol");

  private record Entry(int line, String value) {}

  private final Path file;
  private final List<String> lines;
  private final Map<String, Entry> entries = new HashMap<>();

  /** Reads the file. A missing one sets nothing. */
  public static SettingsFile read(Path file) throws IOException {
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return new SettingsFile(file, "");
    }
    if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_FILE) {
      throw new SetupException(file, "is not a text file of up to 64 KB; keep only settings in it");
    }
    return new SettingsFile(file, Tidier.read(file));
  }

  /** The file is only for messages. */
  public static SettingsFile parse(Path file, String text) {
    return new SettingsFile(file, text);
  }

  private SettingsFile(Path file, String text) {
    this.file = file;
    lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("!")) {
        add(i + 1, line);
      }
    }
  }

  private void add(int number, String line) {
    int sign = 0;
    while (sign < line.length() && "=:\uFF1D\uFF1A".indexOf(line.charAt(sign)) < 0) {
      sign++;
    }
    if (sign == line.length()) {
      throw error(number, "no '=' in this line; write key = value, or start it with #");
    }
    String key = line.substring(0, sign).strip().toLowerCase(Locale.ROOT);
    String value = line.substring(sign + 1).strip();
    if (VALUE_KEYS.contains(key)) {
      value = bare(value);
    } else if (!TEXT_KEYS.contains(key)) {
      String known = String.join(", ", VALUE_KEYS) + ", " + String.join(", ", TEXT_KEYS);
      throw error(number, "unknown key '" + key + "'; use one of " + known);
    }
    Entry earlier = entries.put(key, new Entry(number, value));
    if (earlier != null) {
      throw error(number, key + " is set on line " + earlier.line() + " too; keep one of them");
    }
  }

  /** Drops a trailing comment, and quotes around the value. */
  private static String bare(String value) {
    int comment = value.indexOf('#');
    String text = comment < 0 ? value : value.substring(0, comment).strip();
    boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted ? text.substring(1, text.length() - 1) : text;
  }

  /** The value as it is written. An empty one counts as not set. */
  public Optional<String> text(String key) {
    Entry entry = entries.get(key);
    return entry == null || entry.value().isEmpty() ? Optional.empty() : Optional.of(entry.value());
  }

  public boolean mentions(String key) {
    return entries.containsKey(key);
  }

  public List<String> lines() {
    return lines;
  }

  /** Where among the lines the key is set. */
  public Optional<Integer> indexOf(String key) {
    return Optional.ofNullable(entries.get(key)).map(entry -> entry.line() - 1);
  }

  public Settings settings() {
    Map<Role, String> commands = new HashMap<>();
    for (Role role : Role.values()) {
      text(role.toString()).ifPresent(command -> commands.put(role, command));
    }
    return new Settings(
        text("name").orElse(""),
        text("url").orElse(""),
        value("time-limit", Values::millis).orElse(2000L),
        value("memory-limit", Values::kilobytes).orElse(256 * 1024L),
        value("helper-time-limit", Values::millis).orElse(10_000L),
        value("java", Values::release),
        choice("judge", OnlineJudge.values()),
        comparison(),
        value("input-file", Values::fileName),
        value("output-file", Values::fileName),
        Map.copyOf(commands),
        choice("checker-protocol", Settings.Protocol.values()));
  }

  private Comparison comparison() {
    Comparison.Mode mode = choice("compare", Comparison.Mode.values());
    Optional<BigDecimal> tolerance =
        text("float-tolerance").orElse("").equalsIgnoreCase("none")
            ? Optional.empty()
            : value("float-tolerance", Values::tolerance);
    boolean ignoreCase = value("ignore-case", Values::flag).orElse(false);
    if (mode == Comparison.Mode.EXACT && (tolerance.isPresent() || ignoreCase)) {
      throw error(
          entries.get("compare").line(),
          "compare = exact rules out float-tolerance and ignore-case; use lines or tokens");
    }
    return new Comparison(mode, tolerance, ignoreCase);
  }

  /** The first choice is the default. */
  private <T> T choice(String key, T[] choices) {
    return value(key, text -> Values.choice(text, choices)).orElse(choices[0]);
  }

  private <T> Optional<T> value(String key, Function<String, T> parser) {
    try {
      return text(key).map(parser);
    } catch (IllegalArgumentException e) {
      Entry entry = entries.get(key);
      throw error(entry.line(), "bad " + key + " '" + entry.value() + "': " + e.getMessage());
    }
  }

  private SetupException error(int line, String causeAndRemedy) {
    return new SetupException(file + ":" + line, causeAndRemedy);
  }
}
