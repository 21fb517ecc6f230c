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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** One call of a checker or an interactor: its arguments, and the meaning of its exit code. */
final class CheckerCall {
  private static final int LONGEST_MESSAGE = 300;
  private static final int KATTIS_ACCEPTED = 42;
  private static final int KATTIS_WRONG = 43;
  private static final Pattern TRACE =
      Pattern.compile("(?m)^(\tat \\S+\\(.*\\)$|Traceback \\(most recent call last\\))");
  // Java, Python and the shell report their own failures with exit codes that mean WA or PE.
  private static final Pattern BREAKDOWN =
      Pattern.compile(
          "(?m)^(Exception in thread \"|Error: Could not find or load main class|Traceback \\(most recent call last\\)"
              + "|(Syntax|Indentation|Tab)Error: |\\S*python\\S*: can't open file |(checker|interactor): -c: line \\d+: )");
  private static final Pattern REJECTION =
      Pattern.compile(
          "\\b(WA|PE|FAIL)\\b|(?im)\\b(wrong|incorrect|rejected|failed|mismatch|invalid|presentation error)\\b|^(no|false|wa|fail)\\W*$");
  // The rest of such a line may quote the output, as in testlib's: ok answer is "invalid".
  private static final Pattern APPROVAL = Pattern.compile("(?im)^(ok|ac|accepted|correct)\\b.*");

  private final Role role;
  private final Program program;
  private final boolean kattis;
  private final Limits limits;
  private final Content output;
  private final Workspace workspace;
  private final List<String> arguments;

  /** Where testlib's OUTPUT lies, or Kattis's feedback folder. */
  private final Path exchange;

  CheckerCall(
      Role role,
      Program program,
      Settings settings,
      Content input,
      Content output,
      Content answer,
      Workspace workspace)
      throws IOException {
    this.role = role;
    this.program = program;
    this.output = output;
    this.workspace = workspace;
    kattis = settings.protocol() == Settings.Protocol.KATTIS;
    limits = Limits.ofHelper(settings);
    String inputFile = program.fileOf(input, "input", workspace).toString();
    String answerFile = program.fileOf(answer, "answer", workspace).toString();
    if (kattis) {
      exchange = workspace.newFolder("feedback");
    } else if (role == Role.INTERACTOR) {
      exchange = workspace.fileOf(output, "output"); // To be written, so always a real file.
    } else {
      exchange = program.fileOf(output, "output", workspace);
    }
    arguments =
        kattis
            ? List.of(inputFile, answerFile, exchange + "/")
            : List.of(inputFile, exchange.toString(), answerFile);
  }

  Outcome run() throws IOException, InterruptedException {
    return outcome(program.run(arguments, kattis ? output : Content.EMPTY, limits, workspace));
  }

  List<String> arguments() {
    return arguments;
  }

  /** What an interactor has left for the checker. Only testlib has such a thing. */
  Optional<Content> written() throws IOException {
    return kattis ? Optional.empty() : Optional.of(Content.of(exchange));
  }

  boolean hasWritten() throws IOException {
    return written().orElse(Content.EMPTY).size() > 0;
  }

  boolean accepts(Execution run) {
    return verdict(run) == Verdict.AC;
  }

  Outcome outcome(Execution run) throws IOException {
    Verdict verdict = verdict(run);
    if (verdict == Verdict.FAIL) {
      String message = RunErrors.ofHelper(role, run, limits).message();
      if (run.finished() && kattis) {
        message += "; under checker-protocol = kattis it must exit with 42 or 43";
      } else if (run.finished()
          && (run.exitCode() == KATTIS_ACCEPTED || run.exitCode() == KATTIS_WRONG)) {
        message += "; if it is written for Kattis, set checker-protocol = kattis";
      }
      return new Outcome(Verdict.FAIL, message);
    } else if (kattis && Files.exists(exchange.resolve("nextpass.in"))) {
      return new Outcome(
          Verdict.FAIL,
          "the " + role + " left nextpass.in: Gallop cannot judge a multi-pass problem");
    }
    Path file = exchange.resolve("judgemessage.txt");
    String feedback = kattis && Files.isRegularFile(file) ? Content.of(file).head() : "";
    List<String> said = List.of(feedback, run.stderr().text(), run.output().head());
    if (verdict == Verdict.AC) {
      return acceptance(String.join("\n", said));
    }
    String message =
        said.stream()
            .filter(text -> !text.isBlank())
            .findFirst()
            .orElse("exit code " + run.exitCode());
    return new Outcome(
        verdict,
        role
            + ": "
            + StringUtils.abbreviate(
                String.join(" ", message.strip().lines().toList()), LONGEST_MESSAGE));
  }

  /** One that catches its own crash, or only prints its verdict, exits as if all were well. */
  private Outcome acceptance(String said) {
    if (TRACE.matcher(said).find()) {
      return new Outcome(
          Verdict.FAIL,
          "the %s printed a stack trace and still accepted%s; make it reject what it cannot read"
              .formatted(
                  role, StackTrace.crashIn(said).map(crash -> ": " + crash.message()).orElse("")));
    }
    Matcher rejection = REJECTION.matcher(APPROVAL.matcher(said).replaceAll(""));
    if (rejection.find()) {
      return new Outcome(
          Verdict.FAIL,
          "the %s says '%s', but its exit code accepts; to reject, exit with %s, and to accept, do not print that"
              .formatted(role, rejection.group().strip(), kattis ? KATTIS_WRONG : 1));
    }
    return Outcome.ACCEPTED;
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
      case 1 -> BREAKDOWN.matcher(run.stderr().text()).find() ? Verdict.FAIL : Verdict.WA;
      case 7 -> Verdict.WA;
      case 2, 4, 8 -> BREAKDOWN.matcher(run.stderr().text()).find() ? Verdict.FAIL : Verdict.PE;
      default -> Verdict.FAIL;
    };
  }
}
