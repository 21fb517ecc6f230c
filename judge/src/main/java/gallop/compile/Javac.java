package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import gallop.problem.SetupException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles one file alone, in memory, with nothing but the JDK in sight. */
public final class Javac {
  private static final int MOST_ERRORS_SHOWN = 10;
  private static final int WARM_UP_ROUNDS = 4;
  private static final Pattern MISSING_NAME = Pattern.compile("symbol: +\\w+ (\\w+)");

  private Javac() {}

  public static JavaCompiler tool() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new SetupException(
          System.getProperty("java.home"), "has no compiler; install a JDK, 17 or later");
    }
    return javac;
  }

  /** Does what {@code javac --release} does, and finds the class to start. */
  public static Classes compile(Source source, int release) throws CompileException, IOException {
    JavaFileObject file = source.forJavac(source.text());
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager jdk = onlyTheJdk()) {
      ClassCollector output = new ClassCollector(jdk);
      JavacTask task = task(file, output, diagnostics, "--release", Integer.toString(release));
      Iterable<? extends Element> declared = task.analyze();
      failOnErrors(diagnostics);
      String entry = EntryPoint.find(source, task, declared, release);
      task.generate();
      failOnErrors(diagnostics);
      return new Classes(entry, output.files);
    } catch (IllegalStateException e) {
      // javac wraps its own crashes so; an expression nested thousands deep causes one.
      throw source.fault(
          1, "javac gave up with " + e.getCause() + "; simplify the longest expression");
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

  /** Has the JIT compile javac now, so that the first real use of it is quick too. */
  public static void warmUp() throws IOException {
    String text =
        "import java.util.*; class Main { public static void main(String[] a) { new"
            + " Scanner(System.in).forEachRemaining(s -> System.out.println(s + 1)); } }";
    try {
      for (int i = 0; i < WARM_UP_ROUNDS; i++) {
        compile(
            new Source(Path.of("Main.java"), text.getBytes(UTF_8)),
            i % 2 == 0 ? 8 : ProblemClasses.NEWEST_RELEASE);
      }
    } catch (CompileException e) {
      throw new IllegalStateException(e);
    }
  }

  public static List<Diagnostic<? extends JavaFileObject>> errors(
      DiagnosticCollector<JavaFileObject> all) {
    return all.getDiagnostics().stream().filter(d -> d.getKind() == Diagnostic.Kind.ERROR).toList();
  }

  private static void failOnErrors(DiagnosticCollector<JavaFileObject> diagnostics)
      throws CompileException {
    List<Diagnostic<? extends JavaFileObject>> found = errors(diagnostics);
    if (found.isEmpty()) {
      return;
    }
    List<String> errors = found.stream().map(Object::toString).toList();
    Set<String> missing = new TreeSet<>();
    MISSING_NAME.matcher(String.join("\n", errors)).results().forEach(m -> missing.add(m.group(1)));
    String message =
        String.join("\n", errors.subList(0, Math.min(errors.size(), MOST_ERRORS_SHOWN)));
    if (errors.size() > MOST_ERRORS_SHOWN) {
      message += "\n... and " + (errors.size() - MOST_ERRORS_SHOWN) + " more errors";
    }
    if (message.contains("'\\u00a0'") || message.contains("'\\u3000'")) {
      message += "\nThat is a non-breaking or wide space, as web pages have; retype it.";
    }
    throw new CompileException(message, found.get(0).getLineNumber(), missing);
  }

  private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> files = new TreeMap<>();

    ClassCollector(JavaFileManager jdk) {
      super(jdk);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        JavaFileManager.Location location,
        String name,
        JavaFileObject.Kind kind,
        FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              files.put(name.replace('.', '/'), toByteArray());
            }
          };
        }
      };
    }
  }
}
