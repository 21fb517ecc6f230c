package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import gallop.problem.SetupException;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs javac in memory. It sees only the JDK and the files that it is given. */
public final class Javac {
  private Javac() {}

  public static JavaCompiler tool() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new SetupException(
          System.getProperty("java.home"), "has no compiler; install a JDK, 17 or later");
    }
    return javac;
  }

  /** Does what {@code javac --release} does to one file alone, and finds the class to start. */
  public static Classes compile(Source source, int release) throws IOException {
    return compile(List.of(Unit.alone(source)), release).classes();
  }

  static Build compile(List<Unit> units, int release) throws IOException {
    try (Compilation compilation = Compilation.analyze(units, release)) {
      return compilation.generate();
    }
  }

  public static StandardJavaFileManager onlyTheJdk() throws IOException {
    StandardJavaFileManager jdk = tool().getStandardFileManager(null, Locale.ROOT, UTF_8);
    jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
    return jdk;
  }

  public static JavacTask task(
      JavaFileObject file,
      JavaFileManager files,
      DiagnosticCollector<JavaFileObject> diagnostics,
      String... more) {
    List<String> options = new ArrayList<>(List.of("-g", "-proc:none", "-Xlint:none"));
    Collections.addAll(options, more);
    return (JavacTask)
        tool().getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(file));
  }

  public static List<Diagnostic<? extends JavaFileObject>> errors(
      DiagnosticCollector<JavaFileObject> all) {
    return all.getDiagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
  }
}
