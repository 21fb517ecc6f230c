package gallop.problem;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The lines of a problem.properties. Unlike java.util.Properties it knows each key's line, refuses
 * unknown and repeated keys, and leaves backslashes alone.
 *
 * <p>A key that says how a case is judged may have a group before it, as in secret/big/ignore-case.
 * It then holds for the case of that name and the cases below it.
 */
public final class SettingsFile {
  public static final int LARGEST_FILE = 64 * 1024;
  private static final List<String> TEXT_KEYS =
      List.of("name", "url", "reference", "generator", "checker", "interactor");
  private static final List<String> VALUE_KEYS =
      List.of(
          "helper-time-limit",
          "time-factor",
          "java",
          "input-file",
          "output-file",
          "checker-protocol",
          "requires",
          "library",
          "main-class");
  private static final List<String> GROUP_KEYS =
      List.of(
          "time-limit",
          "memory-limit",
          "output-limit",
          "judge",
          "compare",
          "ignore-case",
          "float-tolerance",
          "float-absolute-tolerance",
          "float-relative-tolerance",
          "integers-as-floats");

  private record Entry(Path file, int line, String value) {}

  private final Path file;
  private final List<String> lines;
  private final Map<String, Entry> entries = new TreeMap<>();
  private final Set<String> groups = new TreeSet<>();
  private final Map<String, Entry> defaults;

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

  /** Reads a problem's file. The one in the user's own folder gives the keys that it lacks. */
  public static SettingsFile readOverDefaults(Path file) throws IOException {
    Path usersFile = Path.of(System.getProperty("gallop.config", ""), "problem.properties");
    SettingsFile users = usersFile.isAbsolute() ? read(usersFile) : new SettingsFile(usersFile, "");
    if (!users.groups.isEmpty()) {
      throw new SetupException(
          usersFile, "names a group; move that line to the problem's own file");
    }
    return new SettingsFile(file, read(file).toString(), users.entries);
  }

  /** The file is only for messages. */
  public SettingsFile(Path file, String text) {
    this(file, text, Map.of());
  }

  private SettingsFile(Path file, String text, Map<String, Entry> defaults) {
    this.file = file;
    this.defaults = defaults;
    lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("!")) {
        add(i + 1, line);
      }
    }
  }

  private void add(int number, String line) {
    int sign = StringUtils.indexOfAny(line, "=:\uFF1D\uFF1A");
    if (sign < 0) {
      throw error(number, "no '=' in this line; write key = value, or start it with #");
    }
    String group = groupOf(line.substring(0, sign));
    String key = line.substring(group.length(), sign).strip().toLowerCase(Locale.ROOT);
    String value = line.substring(sign + 1).strip();
    if (!group.isEmpty() && !GROUP_KEYS.contains(key)) {
      throw error(
          number, "a group cannot set '" + key + "'; use one of " + String.join(", ", GROUP_KEYS));
    } else if (VALUE_KEYS.contains(key) || GROUP_KEYS.contains(key)) {
      value = StringUtils.unwrap(StringUtils.substringBefore(value, "#").strip(), '"');
    } else if (!TEXT_KEYS.contains(key)) {
      List<String> known =
          Stream.of(GROUP_KEYS, VALUE_KEYS, TEXT_KEYS).flatMap(List::stream).toList();
      throw error(number, "unknown key '" + key + "'; use one of " + String.join(", ", known));
    }
    if (!group.isEmpty()) {
      groups.add(group);
    }
    Entry earlier = entries.put(group + key, new Entry(file, number, value));
    if (earlier != null) {
      throw error(
          number, group + key + " is set on line " + earlier.line() + " too; keep one of them");
    }
  }

  /** The part of a key up to its last slash, or nothing. */
  public static String groupOf(String key) {
    return key.substring(0, key.lastIndexOf('/') + 1);
  }

  /** How a key spells the group that has the name of this case or folder. */
  public static String group(String name) {
    return name.replaceAll("[^\\p{L}\\p{N}/._+-]", "_") + "/";
  }

  public Set<String> groups() {
    return groups;
  }

  public Set<String> keys() {
    return entries.keySet();
  }

  /** The value as it is written. An empty one counts as not set. */
  public Optional<String> text(String key) {
    return Optional.ofNullable(entries.get(key)).map(Entry::value).filter(text -> !text.isEmpty());
  }

  /** A copy with the keys set. Each replaces its old line, even one that is commented out. */
  public SettingsFile with(Map<String, String> values) {
    List<String> changed = new ArrayList<>(lines);
    values.forEach(
        (key, value) -> {
          int index =
              entries.containsKey(key) ? entries.get(key).line() - 1 : placeOfComment(changed, key);
          if (index < changed.size()) {
            changed.remove(index);
          }
          changed.add(index, key + " = " + value);
        });
    return new SettingsFile(file, String.join("\n", changed), defaults);
  }

  /** A copy with a line for each of the user's defaults that holds. */
  public SettingsFile withDefaults() {
    Map<String, Entry> lacking = new TreeMap<>(defaults);
    lacking.keySet().removeAll(entries.keySet());
    StringBuilder text = new StringBuilder(toString());
    lacking.forEach((key, entry) -> text.append(key + " = " + entry.value() + "\n"));
    SettingsFile all = new SettingsFile(file, text.toString());
    all.entries.putAll(lacking); // A fault in one of them is to name the user's file.
    return all;
  }

  private static int placeOfComment(List<String> lines, String key) {
    return (int) lines.stream().takeWhile(line -> !line.startsWith("# " + key + " =")).count();
  }

  @Override
  public String toString() {
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }

  /** The problem's own settings. A bad value is refused here even if it is a group's. */
  public Settings settings() {
    SettingsFile all = withDefaults();
    for (String group : groups) {
      new SettingsReader(all, group).read();
    }
    return new SettingsReader(all, "").read();
  }

  public Settings settingsOfCase(String name) {
    return new SettingsReader(withDefaults(), groups.isEmpty() ? "" : group(name)).read();
  }

  /** A fault on the line that sets the key. */
  public SetupException error(String key, String causeAndRemedy) {
    Entry entry = entries.getOrDefault(key, defaults.get(key));
    return new SetupException(entry.file() + ":" + entry.line(), causeAndRemedy);
  }

  private SetupException error(int line, String causeAndRemedy) {
    return new SetupException(file + ":" + line, causeAndRemedy);
  }
}
