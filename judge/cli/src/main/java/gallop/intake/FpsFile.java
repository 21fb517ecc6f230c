package gallop.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Content;
import gallop.problem.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** Unpacks FPS, the XML in which HUSTOJ exports problems, into a folder of cases for each. */
final class FpsFile {
  private FpsFile() {}

  static boolean isOne(Path file) throws IOException {
    return file.toString().matches("(?i).*\\.xml")
        && Files.isRegularFile(file)
        && new String(Content.of(file).slice(0, 4096), ISO_8859_1).contains("<fps");
  }

  static void unpack(Path file, Path target) throws IOException {
    Files.createDirectories(target);
    for (Xml item : Xml.read(file).all("item")) {
      String title = Names.folder(item.text("title"));
      Path folder = target.resolve(title);
      for (int n = 2; Files.exists(folder); n++) {
        folder = target.resolve(title + "-" + n);
      }
      unpack(item, Files.createDirectory(folder));
    }
  }

  private static void unpack(Xml item, Path folder) throws IOException {
    Map<String, String> settings = new TreeMap<>(Map.of("judge", "hustoj"));
    Map<String, Integer> counts = new HashMap<>();
    boolean complete = item.all("test_input").size() == item.all("test_output").size();
    String name = "";
    for (Xml part : item.all("*")) {
      String tag = part.element().getTagName();
      if (tag.matches("(sample|test)_(in|out)put")) {
        // Inputs and outputs pair up by their names and their order. Where some outputs are
        // missing, each of the others stands right after its input.
        String stem = StringUtils.substringBefore(tag, "_") + "-";
        stem += part.attribute("name").isEmpty() ? "" : Names.folder(part.attribute("name")) + "-";
        if (complete || tag.endsWith("input")) {
          name = stem + counts.merge(stem + tag, 1, Integer::sum);
        }
        // An export has a sample even where the problem has none, and leaves it empty then.
        if (tag.startsWith("test") || !item.text("sample_output").isEmpty()) {
          Files.writeString(
              folder.resolve(name + (tag.endsWith("input") ? ".in" : ".ans")), part.text());
        }
      } else if (tag.matches("(time|memory)_limit")) {
        String usual = tag.startsWith("time") ? "s" : "mb";
        String limit =
            part.text().strip() + StringUtils.defaultIfEmpty(part.attribute("unit"), usual);
        settings.put(tag.replace('_', '-'), Names.value(limit));
      } else if (tag.matches("spj|tpj|interactor")) {
        settings.merge(
            "requires", tag.equals("interactor") ? tag : "checker", PackageRules::listWith);
      } else if (tag.matches("prepend|append")
          && part.attribute("language").equalsIgnoreCase("Java")) {
        Files.writeString(folder.resolve(tag + ".java"), part.text()); // The reader refuses these.
      }
    }
    Path file = folder.resolve("problem.properties");
    Files.writeString(file, new SettingsFile(file, "").with(settings).toString());
  }
}
