package gallop.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.compile.Classes;
import gallop.compile.CompileCache;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SettingsFile;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.trial.Generator;
import gallop.verdict.Judge;
import gallop.warm.WarmProgram;
import gallop.warm.rewrite.Rewriter;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/**
 * Runs programs as a stress worker does, but in the test's JVM, where starting one would prove
 * nothing more. That swaps System.in and System.out, so a class that uses this is Isolated.
 */
public final class InProcess {
  public static final Settings DEFAULTS = new SettingsFile(Path.of(""), "").settings();
  private static final Path STREAMS = Path.of("target", "streams-" + ProcessHandle.current().pid());

  private InProcess() {}

  /** A warm run takes each thread of its group for the program's, so it gets a group of its own. */
  public static <T> T apart(Callable<T> work) throws Exception {
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
    FutureTask<T> task = new FutureTask<>(work);
    try {
      new Thread(new ThreadGroup("programs"), task).start();
      return task.get();
    } finally {
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
      Thread.setDefaultUncaughtExceptionHandler(handler);
    }
  }

  public static WarmProgram load(Role role, Path file) throws Exception {
    Classes classes =
        CompileCache.ofUser().compile(Source.read(file), ProblemClasses.NEWEST_RELEASE);
    return new WarmProgram(role, Rewriter.rewrite(classes, role, DEFAULTS), DEFAULTS, STREAMS);
  }

  /** Runs the program once, and returns what a process would have left. */
  public static Call run(Program program, byte[] input, String... arguments) throws Exception {
    Execution run =
        apart(
            () ->
                program.run(
                    List.of(arguments), Content.of(input), Limits.ofHelper(DEFAULTS), null));
    assertEquals("", run.trace());
    return new Call(run.exitCode(), new String(run.output().bytes(), UTF_8), run.stderr().text());
  }

  public static Generator generator(Path problem) throws Exception {
    return new Generator(
        load(Role.GENERATOR, problem.resolve("tests/Generator.java")), DEFAULTS, List.of());
  }

  public static Judge judge(Path folder) throws Exception {
    Problem problem = Problem.read(folder);
    return new Judge(
        problem.settings(),
        false,
        load(Role.SOLUTION, Problem.solution(folder)),
        helper(problem, Role.REFERENCE),
        helper(problem, Role.CHECKER),
        Optional.empty());
  }

  private static Optional<WarmProgram> helper(Problem problem, Role role) throws Exception {
    return problem.has(role)
        ? Optional.of(load(role, problem.javaFile(role).orElseThrow()))
        : Optional.empty();
  }
}
