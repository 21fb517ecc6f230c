package gallop.run;

import gallop.compile.CompileException;
import gallop.problem.Content;
import gallop.problem.HelperException;
import gallop.problem.HelperFiles;
import gallop.problem.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Makes a command of a helper that is C++, C, Python or an executable. */
public final class Toolchain {
  private static final Limits LIMITS = new Limits(120_000, 120_000, 256 << 20);
  private static final int MOST_ERROR_LINES = 15;
  // C++20 first, then 23 and older ones: each refuses some code that a judge has accepted.
  private static final List<String> CPP_STANDARDS =
      List.of("gnu++2a", "gnu++2b", "gnu++17", "gnu++14");
  private static final Pattern MISSING_HEADER =
      Pattern.compile("fatal error: '?(.+?)(: No such file or directory|' file not found)");
  // A version manager's python is a script that is slow to start, so this asks for the real one.
  private static final String CHECK_PYTHON =
      "import sys; sys.tracebacklimit = 0; file = sys.argv[1]; "
          + "compile(open(file, 'rb').read(), file, 'exec'); print(sys.executable)";

  private final Scratch scratch;
  private final Map<Role, List<String>> commands = new EnumMap<>(Role.class);

  Toolchain(Scratch scratch) {
    this.scratch = scratch;
  }

  synchronized List<String> command(Role role, Path file) throws IOException, InterruptedException {
    if (!commands.containsKey(role)) {
      commands.put(
          role,
          switch (HelperFiles.language(file)) {
            case "cpp", "cc" ->
                build(role, file, tool(file, "CXX", "g++", "clang++"), "c++", CPP_STANDARDS);
            case "c" -> build(role, file, tool(file, "CC", "gcc", "clang"), "c", List.of("gnu11"));
            case "py" -> python(role, file);
            default -> executable(file);
          });
    }
    return commands.get(role);
  }

  private List<String> build(
      Role role, Path file, List<String> compiler, String language, List<String> standards)
      throws IOException, InterruptedException {
    Path source = file.toAbsolutePath();
    List<String> call = with(compiler, "-O2", "-DONLINE_JUDGE", "-w", "-Wfatal-errors");
    Collections.addAll(call, "-idirafter", source.getParent().toString());
    Path server = Files.write(scratch.newPath(".c"), Scratch.resource("fork-server.c"));
    Collections.addAll(call, "-x", language, server.toString(), source.toString());
    // The preprocessor's output has the text, all that it includes, and the compiler's version.
    List<String> preprocess = with(call, "-E", "-P", "-dD");
    Content text = require(role, file, runUnderAny(standards, preprocess));
    BinaryCache cache = new BinaryCache(scratch, compiler, text);
    if (cache.isHit()) {
      return List.of(cache.entry.toString());
    }
    call.addAll(Platform.CURRENT.linkerFlags());
    require(role, file, runUnderAny(standards, with(call, "-lm", "-o", cache.draft.toString())));
    boolean savedMeanwhile = !runUnderAny(standards, preprocess).output().sameAs(text);
    return List.of((savedMeanwhile ? cache.draft : cache.keep()).toString());
  }

  /** Gives the first run that succeeds, or else the first whose standard the compiler knows. */
  private Execution runUnderAny(List<String> standards, List<String> call)
      throws IOException, InterruptedException {
    Execution run = run(with(call, "-std=" + standards.get(0)));
    if (run.succeeded() || standards.size() == 1) {
      return run;
    }
    Execution other = runUnderAny(standards.subList(1, standards.size()), call);
    boolean tooOld = run.stderr().text().contains("-std=" + standards.get(0));
    return other.succeeded() || tooOld ? other : run;
  }

  private List<String> python(Role role, Path file) throws IOException, InterruptedException {
    String script = file.toAbsolutePath().toString();
    List<String> found = tool(file, "PYTHON", Platform.WINDOWS ? "py" : "python3", "python");
    Content real = require(role, file, run(with(found, "-X", "utf8", "-c", CHECK_PYTHON, script)));
    // With -B it leaves no __pycache__ in the user's folder.
    return List.of(real.head().strip(), "-B", "-X", "utf8", script);
  }

  /** The shell would take any other text for its own commands. */
  private static List<String> executable(Path file) throws IOException {
    String head = Content.of(file).head();
    if (!Files.isExecutable(file) || !(head.contains("\0") || head.startsWith("#!"))) {
      throw new HelperException(
          file, "is not .java, .cpp, .cc, .c or .py, nor an executable; rename it, or build it");
    }
    return List.of(file.toAbsolutePath().toString());
  }

  /** The command that the variable names, or else the first of the usual ones that is installed. */
  private List<String> tool(Path file, String variable, String... usual) {
    String chosen = System.getenv().getOrDefault(variable, "").strip();
    List<String> names = chosen.isEmpty() ? List.of(usual) : List.of(chosen);
    for (String name : names) {
      String[] words = new File(name).isFile() ? new String[] {name} : StringUtils.split(name);
      Optional<File> program = Platform.find(words[0], Path.of(""));
      if (program.isPresent()) {
        words[0] = program.get().getPath();
        return List.of(words);
      }
    }
    throw new HelperException(
        file,
        "needs %s, which is not on PATH; install it, or set %s to its path"
            .formatted(String.join(" or ", names), variable));
  }

  private Execution run(List<String> command) throws IOException, InterruptedException {
    return new FreshProgram(scratch, command, Optional.empty(), NamedFiles.NONE)
        .run(List.of(), Content.EMPTY, LIMITS, scratch.newWorkspace());
  }

  private static Content require(Role role, Path file, Execution run) throws IOException {
    if (run.succeeded()) {
      return run.output();
    } else if (Content.of(file).head().contains("\0")) {
      throw new HelperException(file, "is UTF-16, or no text at all; save it as UTF-8");
    }
    String errors = run.stderr().text().replace(file.toAbsolutePath().toString(), file.toString());
    Matcher header = MISSING_HEADER.matcher(errors);
    if (header.find()) {
      String remedy =
          header.group(1).startsWith("bits/") ? "set CXX to GNU's g++" : "put that beside it";
      throw new HelperException(
          file, "includes " + header.group(1) + ", which is missing; " + remedy);
    }
    String first = errors.lines().limit(MOST_ERROR_LINES).collect(Collectors.joining("\n"));
    throw new CompileException(
        role,
        first.isBlank() ? file + ": the compiler failed with no message, or took too long" : first);
  }

  private static List<String> with(List<String> command, String... more) {
    List<String> longer = new ArrayList<>(command);
    Collections.addAll(longer, more);
    return longer;
  }
}
