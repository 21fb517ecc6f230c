package gallop.problems;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.run.Program;
import gallop.run.Workspace;
import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.InProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** One Java file of a folder in problems/, loaded once. */
record ProblemProgram(Program program) {
  private static final Path PROBLEMS = Folder.CHECKOUT.resolve("problems");
  private static final Map<Path, ProblemProgram> LOADED = new HashMap<>();

  static ProblemProgram solution(String problem) throws Exception {
    return load(Role.SOLUTION, PROBLEMS.resolve(problem + "/Main.java"));
  }

  static ProblemProgram checker(String problem) throws Exception {
    return load(Role.CHECKER, PROBLEMS.resolve(problem + "/tests/Checker.java"));
  }

  private static ProblemProgram load(Role role, Path file) throws Exception {
    if (!LOADED.containsKey(file)) {
      LOADED.put(file, new ProblemProgram(InProcess.load(role, file)));
    }
    return LOADED.get(file);
  }

  /** Returns the text of a file in the problem's tests/. */
  static String caseFile(String problem, String name) throws IOException {
    return Files.readString(PROBLEMS.resolve(Path.of(problem, "tests", name)));
  }

  Call run(byte[] input) throws Exception {
    return InProcess.run(program, input);
  }

  /** Returns the output of a run that must succeed. */
  String answer(String input) throws Exception {
    return run(input.getBytes(UTF_8)).exits(0).out();
  }

  Call check(String input, String output, String answer) throws Exception {
    try (Workspace files = new Workspace(Path.of("target", "checked"))) {
      return InProcess.run(
          program,
          new byte[0],
          files.fileOf(Content.of(input), "input").toString(),
          files.fileOf(Content.of(output), "output").toString(),
          files.fileOf(Content.of(answer), "answer").toString());
    }
  }
}
