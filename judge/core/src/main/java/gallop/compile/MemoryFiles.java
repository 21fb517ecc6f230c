package gallop.compile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Shows javac some units as its class path, and keeps the classes that it writes. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  // The key of both is a class's internal name.
  final Map<String, byte[]> classes = new TreeMap<>();
  final Map<String, Unit> origins = new TreeMap<>();

  private final List<Unit> units;
  private final Map<URI, Unit> byUri = new HashMap<>();
  private final Map<JavaFileObject, String> binaryNames = new HashMap<>();

  MemoryFiles(JavaFileManager jdk, List<Unit> units) {
    super(jdk);
    this.units = units;
  }

  JavaFileObject start() {
    return open(units.get(0));
  }

  Unit unitOf(FileObject file) {
    return byUri.get(file.toUri());
  }

  private JavaFileObject open(Unit unit) {
    JavaFileObject file = unit.source().forJavac(unit.text());
    byUri.put(file.toUri(), unit);
    return file;
  }

  @Override
  public Iterable<JavaFileObject> list(
      JavaFileManager.Location location,
      String packageName,
      Set<JavaFileObject.Kind> kinds,
      boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> files = new ArrayList<>();
    for (Unit unit : units) {
      for (String name :
          unit.packageName().equals(packageName) ? unit.classes() : Set.<String>of()) {
        JavaFileObject file = open(unit);
        binaryNames.put(file, packageName.isEmpty() ? name : packageName + "." + name);
        files.add(file);
      }
    }
    return files;
  }

  @Override
  public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
    String name = binaryNames.get(file);
    return name != null ? name : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      JavaFileManager.Location location, String name, JavaFileObject.Kind kind, FileObject source) {
    String internal = name.replace('.', '/');
    origins.put(internal, unitOf(source));
    return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(internal, toByteArray());
          }
        };
      }
    };
  }
}
