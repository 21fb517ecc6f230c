package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** One call of a checker or an interactor: its arguments, and the meaning of its exit code. */
final class Arbiter {
  private static final int LONGEST_MESSAGE = 300;
  private static final int KATTIS_ACCEPTED = 42;
  private static final int KATTIS_WRONG = 43;

  private final Role role;
  private final boolean kattis;
  private final Limits limits;
  private final List<String> arguments;

  /** Where testlib's OUTPUT lies, or Kattis's feedback folder. */
  private final Path exchange;

  Arbiter(
      Role role,
      Settings settings,
      Content input,
      Content output,
      Content answer,
      Workspace workspace)
      throws IOException {
    this.role = role;
    kattis = settings.protocol() == Settings.Protocol.KATTIS;
    limits = Limits.ofHelper(settings);
    String inputFile = workspace.fileOf(input, "input").toString();
    String answerFile = workspace.fileOf(answer, "answer").toString();
    exchange = kattis ? workspace.newFolder("feedback") : workspace.fileOf(output, "output");
    arguments =
        kattis
            ? List.of(inputFile, answerFile, exchange + "/")
            : List.of(inputFile, exchange.toString(), answerFile);
  }

  static Ruling check(
      Program checker,
      Settings settings,
      Content input,
      Content output,
      Content answer,
      Workspace workspace)
      throws IOException, InterruptedException {
    Arbiter call = new Arbiter(Role.CHECKER, settings, input, output, answer, workspace);
    return call.ruling(
        checker.run(call.arguments, call.kattis ? output : Content.EMPTY, call.limits, workspace));
  }

  List<String> arguments() {
    return arguments;
  }

  /** What an interactor has left for the checker. Only testlib has such a thing. */
  Optional<Content> written() throws IOException {
    return kattis ? Optional.empty() : Optional.of(Content.of(exchange));
  }

  boolean accepts(Execution run) {
    return verdict(run) == Verdict.AC;
  }

  Ruling ruling(Execution run) throws IOException {
    Verdict verdict = verdict(run);
    if (verdict == Verdict.AC) {
      return Ruling.ACCEPTED;
    } else if (verdict == Verdict.FAIL) {
      String message = Faults.ofHelper(role, run, limits).message();
      if (run.finished() && kattis) {
        message += "; a Kattis validator must exit with 42 or 43";
      } else if (run.finished()
          && (run.exitCode() == KATTIS_ACCEPTED || run.exitCode() == KATTIS_WRONG)) {
        message += "; for a Kattis validator set checker-protocol = kattis";
      }
      return new Ruling(Verdict.FAIL, message);
    }
    Path feedback = exchange.resolve("judgemessage.txt");
    Preview said =
        kattis && Files.isRegularFile(feedback)
            ? Preview.of(Content.of(feedback))
            : run.stderr().size() > 0 ? Preview.of(run.stderr()) : Preview.of(run.output());
    String message = String.join(" ", said.text().strip().lines().toList());
    if (message.length() > LONGEST_MESSAGE) {
      message = message.substring(0, LONGEST_MESSAGE) + "...";
    }
    return new Ruling(
        verdict, role + ": " + (message.isEmpty() ? "exit code " + run.exitCode() : message));
  }

  private Verdict verdict(Execution run) {
    if (!run.finished()) {
      return Verdict.FAIL;
    } else if (kattis) {
      return switch (run.exitCode()) {
        case KATTIS_ACCEPTED -> Verdict.AC;
        case KATTIS_WRONG -> Verdict.WA;
        default -> Verdict.FAIL;
      };
    }
    return switch (run.exitCode()) {
      case 0 -> Verdict.AC;
      case 1 -> brokeDown(run) ? Verdict.FAIL : Verdict.WA;
      case 7 -> Verdict.WA;
      case 2, 4, 8 -> brokeDown(run) ? Verdict.FAIL : Verdict.PE;
      default -> Verdict.FAIL;
    };
  }

  /** Java and Python report their own failures with exit codes that testlib has a meaning for. */
  private static boolean brokeDown(Execution run) {
    return Preview.of(run.stderr())
        .text()
        .lines()
        .anyMatch(
            line ->
                line.startsWith("Exception in thread \"")
                    || line.startsWith("Error: Could not find or load main class")
                    || line.startsWith("Traceback (most recent call last)")
                    || line.matches(
                        "(Syntax|Indentation|Tab)Error: .*|\\S*python\\S*: can't open file .*")
                    || line.matches("(checker|interactor): -c: line \\d+: .*"));
  }
}
