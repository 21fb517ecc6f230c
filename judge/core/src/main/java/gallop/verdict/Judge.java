package gallop.verdict;

import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import gallop.problem.Tidier;
import gallop.run.Execution;
import gallop.run.FreshProgram;
import gallop.run.Limits;
import gallop.run.Program;
import gallop.run.Programs;
import gallop.run.Workspace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Judges one input. Tests, fresh stress runs and warm ones all get their verdicts here.
 *
 * @param raw whether inputs and answers are used byte for byte
 */
public record Judge(
    Settings settings,
    boolean raw,
    Program solution,
    Optional<? extends Program> reference,
    Optional<? extends Program> checker,
    Optional<Interaction> interaction,
    CheckerTrial trial) {

  /** One whose checker has yet to prove itself. */
  public Judge(
      Settings settings,
      boolean raw,
      Program solution,
      Optional<? extends Program> reference,
      Optional<? extends Program> checker,
      Optional<Interaction> interaction) {
    this(settings, raw, solution, reference, checker, interaction, new CheckerTrial());
  }

  /** Compiles what is needed. A reference that no input needs is left alone, finished or not. */
  public static Judge fresh(
      Programs programs, List<String> extraFlags, boolean needsAnswers, Consumer<String> warnings)
      throws IOException, InterruptedException {
    Problem problem = programs.problem();
    Optional<Role> missing =
        problem.settings().required().stream().filter(role -> !problem.has(role)).findFirst();
    if (missing.isPresent()) {
      throw new SetupException(
          Problem.settingsFile(problem.folder()),
          "these cases need their %s; put the package's into tests/, named like %<s.cpp or %s, or set %1$s to its command"
              .formatted(missing.get(), missing.get().fileName()));
    }
    if (problem.has(Role.CHECKER)
        && problem.has(Role.INTERACTOR)
        && problem.settings().protocol() == Settings.Protocol.KATTIS) {
      throw new SetupException(
          Problem.settingsFile(problem.folder()),
          "the checker would never run, as a Kattis interactor decides alone; use checker-protocol = testlib, or remove the checker");
    }
    FreshProgram solution = programs.inJvm(Role.SOLUTION, extraFlags);
    Optional<Interaction> interaction =
        programs.helper(Role.INTERACTOR).map(interactor -> new Interaction(solution, interactor));
    Optional<FreshProgram> reference =
        needsAnswers && interaction.isEmpty() ? programs.helper(Role.REFERENCE) : Optional.empty();
    Optional<String> inputFile = problem.settings().inputFile();
    if (inputFile.isPresent()
        && !programs
            .classes()
            .of(Role.SOLUTION)
            .mentions("java/(io/(Random\\w+)?File(?!Descr)|nio/file)")) {
      warnings.accept(
          "the solution opens no file, but its input is " + inputFile.get() + " and not stdin");
    }
    return new Judge(
        problem.settings(), false, solution, reference, programs.helper(Role.CHECKER), interaction);
  }

  /** The same fresh programs under the settings of one case, whose group may have other flags. */
  Judge with(Settings other, boolean rawFiles) {
    FreshProgram limited =
        ((FreshProgram) solution).replacing(settings.jvmFlags(), other.jvmFlags());
    return new Judge(
        other,
        rawFiles,
        limited,
        reference,
        checker,
        interaction.map(own -> new Interaction(limited, own.interactor())),
        trial);
  }

  /** One that only runs a form of the solution, for so long. A dialogue keeps its own limits. */
  public Judge alone(FreshProgram other, long cpuMs) {
    Program timed =
        (arguments, input, limits, workspace) ->
            other.run(arguments, input, limits.withTime(cpuMs), workspace);
    return new Judge(
        settings,
        raw,
        timed,
        Optional.empty(),
        Optional.empty(),
        interaction.map(own -> new Interaction(other, own.interactor())));
  }

  /** The same with this reference, which is given up on after so many ms. */
  public Judge asking(Program other, long millis) {
    Program hurried =
        (arguments, input, limits, workspace) ->
            other.run(arguments, input, limits.within(millis), workspace);
    return new Judge(settings, raw, solution, Optional.of(hurried), checker, interaction, trial);
  }

  public CaseResult judge(Content given, Optional<Content> givenAnswer, Workspace workspace)
      throws IOException, InterruptedException {
    return MemoryCheck.review(this, runOnce(given, givenAnswer, workspace), workspace);
  }

  private CaseResult runOnce(Content given, Optional<Content> givenAnswer, Workspace workspace)
      throws IOException, InterruptedException {
    List<Note> notes = new ArrayList<>();
    Consumer<String> tidied = text -> notes.add(Note.of(text));
    Content input = tidy(given, Content.EMPTY, workspace, tidied);
    Optional<Content> answer = givenAnswer;
    if (interaction.isPresent()) {
      return interaction.get().judge(this, input, answer.orElse(Content.EMPTY), workspace, notes);
    } else if (answer.isEmpty() && reference.isPresent()) {
      Limits limits = Limits.ofHelper(settings);
      Execution run = reference.get().run(List.of(), input, limits, workspace);
      if (!run.succeeded()) {
        return CaseResult.ofHelper(Role.REFERENCE, run, limits, input);
      }
      answer = Optional.of(run.output());
    }
    Limits limits = Limits.ofSolution(settings, checker.isPresent() ? Optional.empty() : answer);
    Execution run = solution.run(List.of(), input, limits, workspace);
    if (givenAnswer.isPresent()) {
      answer = Optional.of(tidy(givenAnswer.get(), run.output(), workspace, tidied));
    }
    Optional<Outcome> error = RunErrors.ofSolution(run, limits, settings);
    Outcome outcome =
        error.isPresent() ? error.get() : rule(input, run.output(), answer, workspace);
    if (outcome.verdict() == Verdict.AC
        && answer.isPresent()
        && Tokens.areNoneIn(run.output())
        && Tokens.areNoneIn(answer.get())) {
      outcome = new Outcome(Verdict.AC, "", Cause.Plain.EMPTY_ANSWER);
    }
    return new CaseResult(
        outcome,
        Optional.of(run.usage()),
        notes,
        new CaseResult.Evidence(
            input, answer, Optional.of(run.output()), run.stderr(), Optional.empty()));
  }

  /** An input as the programs are to see it, or the answer for an output. */
  Content tidy(Content text, Content output, Workspace workspace, Consumer<String> notes)
      throws IOException {
    return raw ? text : tidy(settings, text, output, workspace, notes);
  }

  /** The same for a caller that judges nothing. */
  public static Content tidy(
      Settings settings, Content text, Content output, Workspace workspace, Consumer<String> notes)
      throws IOException {
    return settings.comparison().mode().countsEveryByte()
        ? text
        : Tidier.tidy(text, output, () -> workspace.newPath("tidy"), notes);
  }

  /** Like check, but a checker's word counts only if it is shown to mean something. */
  Outcome rule(Content input, Content output, Optional<Content> answer, Workspace workspace)
      throws IOException, InterruptedException {
    return checker.isPresent()
        ? trial.rule(this, input, output, answer, workspace)
        : check(input, output, answer, workspace);
  }

  /** Rules on an output, by the checker if there is one. */
  public Outcome check(Content input, Content output, Optional<Content> answer, Workspace workspace)
      throws IOException, InterruptedException {
    if (checker.isPresent()) {
      return new CheckerCall(
              Role.CHECKER,
              checker.get(),
              settings,
              input,
              output,
              answer.orElse(Content.EMPTY),
              workspace)
          .run();
    } else if (answer.isEmpty()) {
      return new Outcome(
          Verdict.UNCHECKED,
          "no answer to compare with; add a .ans file, or write tests/Reference.java");
    }
    return Comparer.compare(settings.comparison(), answer.get(), output);
  }
}
