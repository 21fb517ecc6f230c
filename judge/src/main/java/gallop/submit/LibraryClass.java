package gallop.submit;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import gallop.compile.Kit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The source of one class of the library, as the bundler copies it. */
final class LibraryClass {
  private final String text;
  private final Syntax syntax;

  LibraryClass(String name) throws IOException {
    text = Kit.text(name);
    syntax = new Syntax(Path.of(name + ".java"), text);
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
