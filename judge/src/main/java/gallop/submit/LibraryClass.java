package gallop.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** The source of one class of the library, which the harness carries as text. */
public final class LibraryClass {
  private final String text;
  private final Syntax syntax;

  LibraryClass(String name) throws IOException {
    text = IOUtils.toString(resource(name), UTF_8);
    syntax = new Syntax(Path.of(name + ".java"), text);
  }

  public static boolean exists(String name) {
    return Character.isUpperCase(name.charAt(0)) && resource(name) != null;
  }

  private static URL resource(String name) {
    return LibraryClass.class.getResource("library/" + name + ".java");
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
