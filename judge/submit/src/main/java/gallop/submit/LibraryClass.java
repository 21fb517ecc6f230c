package gallop.submit;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import gallop.compile.Kit;
import gallop.compile.MarkedSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The source of one class of the library, as the bundler copies it. */
final class LibraryClass {
  private static final Pattern NAME = Pattern.compile("(?m)^final class (\\w+)");
  // The checksums of classes as earlier releases bundled them.
  private static final Set<String> EARLIER =
      Set.of(
          "a7191387",
          "8328389d",
          "6c2637ab",
          "2c3edde4",
          "7f369ff0",
          "2e89dee0",
          "46088444",
          "14e0b90f");

  private final String text;
  private final Syntax syntax;

  LibraryClass(String name) throws IOException {
    text = Kit.text(name);
    syntax = new Syntax(Path.of(name + ".java"), text);
  }

  /** Whether the text is one whole class of this release or an earlier one, with no edit. */
  static boolean isAsReleased(String text) throws IOException {
    Matcher name = NAME.matcher(text);
    return EARLIER.contains(MarkedSource.checksum(text))
        || (name.find()
            && Kit.has(name.group(1))
            && MarkedSource.normal(text)
                .equals(MarkedSource.normal(new LibraryClass(name.group(1)).body(Map.of()))));
  }

  List<String> imports() {
    return syntax.imports();
  }

  List<String> names() {
    return syntax.names().stream().map(name -> name.getName().toString()).toList();
  }

  /** All that follows the imports. The map's keys are names to spell out in full, as its values. */
  String body(Map<String, String> qualified) {
    List<? extends ImportTree> imports = syntax.unit().getImports();
    int copied = imports.isEmpty() ? 0 : syntax.end(imports.get(imports.size() - 1));
    StringBuilder body = new StringBuilder();
    for (IdentifierTree name : syntax.names()) {
      String full = qualified.get(name.getName().toString());
      if (full != null && syntax.start(name) >= copied) {
        body.append(text, copied, syntax.start(name)).append(full);
        copied = syntax.end(name);
      }
    }
    return body.append(text, copied, text.length()).toString().strip() + "\n";
  }
}
