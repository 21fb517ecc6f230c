package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.SafeFiles;
import gallop.problem.SettingsFile;
import gallop.problem.Tidier;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes values into a problem.properties, and keeps all else that it holds. */
final class SettingsEditor {
  private SettingsEditor() {}

  /** The text with the keys set, each on its old line, commented out or not, if it had one. */
  static String textWith(SettingsFile settings, Map<String, String> values) {
    List<String> lines = new ArrayList<>(settings.lines());
    values.forEach(
        (key, value) ->
            settings
                .indexOf(key)
                .or(() -> indexOfComment(settings.lines(), key))
                .ifPresentOrElse(
                    index -> lines.set(index, line(key, value)),
                    () -> lines.add(line(key, value))));
    return String.join("\n", lines) + "\n";
  }

  /** Adds new keys to the end of the file, in its own encoding, and changes none of its bytes. */
  static void append(Path file, Map<String, String> values) throws IOException {
    StringBuilder added = new StringBuilder();
    values.forEach((key, value) -> added.append(line(key, value)).append('\n'));
    if (!SafeFiles.create(file, added.toString().getBytes(UTF_8))) {
      byte[] old = Files.readAllBytes(file);
      Charset charset = Tidier.charset(file);
      ByteArrayOutputStream joined = new ByteArrayOutputStream();
      joined.writeBytes(old);
      joined.writeBytes(
          ((new String(old, charset).endsWith("\n") ? "" : "\n") + added).getBytes(charset));
      SafeFiles.replace(file, old, joined.toByteArray());
    }
  }

  private static Optional<Integer> indexOfComment(List<String> lines, String key) {
    return IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).startsWith("# " + key + " ="))
        .boxed()
        .findFirst();
  }

  private static String line(String key, String value) {
    return key + " = " + value;
  }
}
