package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.CompileException;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Judges one input. Tests, fresh stress runs and warm ones all get their verdicts here. */
public record Referee(
    Settings settings,
    Program solution,
    Optional<? extends Program> reference,
    Optional<? extends Program> checker,
    Optional<Interaction> interaction) {

  private static final long LEAST_OUTPUT_LIMIT = 256 * 1024;

  /** Compiles what is needed. A reference that no input needs is left alone, finished or not. */
  public static Referee fresh(Programs programs, boolean needsAnswers)
      throws CompileException, IOException {
    Settings settings = programs.problem().settings();
    FreshProgram solution = programs.solution(List.of());
    Optional<Interaction> interaction =
        programs
            .helper(Role.INTERACTOR)
            .map(interactor -> new Interaction(settings, solution, interactor));
    return new Referee(
        settings,
        solution,
        needsAnswers && interaction.isEmpty() ? programs.helper(Role.REFERENCE) : Optional.empty(),
        programs.helper(Role.CHECKER),
        interaction);
  }

  public Outcome judge(Content input, Optional<Content> given, Workspace workspace)
      throws IOException, InterruptedException {
    if (interaction.isPresent()) {
      return interaction.get().judge(input, given, checker, workspace);
    }
    Optional<Content> answer = given;
    if (answer.isEmpty() && reference.isPresent()) {
      Limits limits = Limits.ofHelper(settings);
      Execution run = reference.get().run(List.of(), input, limits, workspace);
      if (!run.succeeded()) {
        return Outcome.ofFailedHelper(Role.REFERENCE, run, limits);
      }
      answer = Optional.of(run.output());
    }

    long outputLimit =
        answer.isEmpty() || checker.isPresent()
            ? Limits.MOST_OUTPUT
            : Math.max(LEAST_OUTPUT_LIMIT, 2 * answer.get().size());
    Limits limits = Limits.ofSolution(settings, outputLimit);
    Execution run = solution.run(List.of(), input, limits, workspace);
    Optional<Ruling> fault = Faults.ofSolution(run, limits, settings);
    Ruling ruling = fault.isPresent() ? fault.get() : rule(input, run.output(), answer, workspace);
    return new Outcome(ruling, Optional.of(run), answer, run.stderr(), Optional.empty());
  }

  /** Whether the output was only compared with an answer that any silent program passes. */
  public boolean acceptsSilence(Outcome outcome) throws IOException {
    if (checker.isPresent() || interaction.isPresent() || outcome.answer().isEmpty()) {
      return false;
    }
    Ruling onSilence =
        Comparer.compare(settings.comparison(), outcome.answer().get(), Content.EMPTY);
    return onSilence.verdict() == Verdict.AC;
  }

  private Ruling rule(Content input, Content output, Optional<Content> answer, Workspace workspace)
      throws IOException, InterruptedException {
    if (checker.isPresent()) {
      return Arbiter.check(
          checker.get(), settings, input, output, answer.orElse(Content.EMPTY), workspace);
    } else if (answer.isEmpty()) {
      return new Ruling(
          Verdict.UNCHECKED, "no answer to compare with; add a .ans file or tests/Reference.java");
    }
    Ruling ruling = Comparer.compare(settings.comparison(), answer.get(), output);
    if (ruling.verdict() != Verdict.AC && output.size() == 0) {
      String hint =
          settings
              .outputFile()
              .map(file -> "nothing was written to " + file)
              .orElse("nothing was printed: is a flush missing?");
      return new Ruling(ruling.verdict(), ruling.message() + "; " + hint);
    }
    return ruling;
  }
}
