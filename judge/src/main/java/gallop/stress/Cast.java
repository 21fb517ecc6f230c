package gallop.stress;

import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.run.CompileException;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.run.Scratch;
import gallop.stress.rewrite.Rewriter;
import gallop.stress.warm.WarmClasses;
import gallop.stress.worker.Generation;
import gallop.stress.worker.Plan;
import gallop.stress.worker.WorkerProcess;
import gallop.verdict.Outcome;
import gallop.verdict.Referee;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The programs of a stress run, each in its fresh form and, where it has one, its warm form. */
final class Cast {
  private final Programs programs;
  private final Generation generation;
  private final Referee referee;
  private final FreshProgram generator;
  private final Map<Role, WarmClasses> warm = new EnumMap<>(Role.class);
  private String whyNotWarm = "";
  private volatile boolean sawSubstance;

  Cast(Programs programs, List<String> generatorArguments) throws CompileException, IOException {
    this.programs = programs;
    Problem problem = programs.problem();
    if (!problem.has(Role.GENERATOR)) {
      throw new SetupException(
          problem.javaFile(Role.GENERATOR),
          "no such file; write one that prints an input for the seed in args[0]");
    } else if (Stream.of(Role.REFERENCE, Role.CHECKER, Role.INTERACTOR).noneMatch(problem::has)) {
      throw new SetupException(
          problem.javaFile(Role.REFERENCE),
          "no such file; write a slow, plainly right solution there, or a Checker.java");
    }
    generation = new Generation(problem.settings(), generatorArguments);
    referee = Referee.fresh(programs, true);
    generator = programs.helper(Role.GENERATOR).orElseThrow();

    for (Role role : List.of(Role.GENERATOR, Role.SOLUTION, Role.REFERENCE, Role.CHECKER)) {
      if (problem.settings().commands().containsKey(role)) {
        whyNotWarm = "the " + role + " is a command";
      } else if (role == Role.SOLUTION || problem.has(role)) {
        rewrite(role);
      }
    }
    if (problem.has(Role.INTERACTOR)) {
      whyNotWarm = "the problem is interactive";
    } else if (problem.settings().usesNamedFiles()) {
      whyNotWarm = "the problem uses named files";
    }
  }

  private void rewrite(Role role) throws CompileException, IOException {
    try {
      warm.put(role, Rewriter.rewrite(programs.classes(role), role));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      // ASM's words for a class file that is too new, and for a method that has grown too long.
      whyNotWarm = "the " + role + " cannot be rewritten (" + e.getMessage() + ")";
    }
  }

  /** What rules warm runs out from the start, or nothing. */
  String whyNotWarm() {
    return whyNotWarm;
  }

  Scratch scratch() {
    return programs.scratch();
  }

  Generation generation() {
    return generation;
  }

  Referee referee() {
    return referee;
  }

  FreshProgram generator() {
    return generator;
  }

  /**
   * Notes that a fresh run has had something to check: an answer, or a checker's or interactor's
   * word.
   */
  void noteSubstance(Outcome outcome) throws IOException {
    if (!sawSubstance && !referee.acceptsSilence(outcome)) {
      sawSubstance = true;
    }
  }

  boolean sawSubstance() {
    return sawSubstance;
  }

  boolean canRecordDraws() {
    return warm.containsKey(Role.GENERATOR);
  }

  /** Whether the untouched generator can make a plan's input again. */
  boolean canRepeat(Plan plan) {
    return !canRecordDraws() || (!plan.isEdited() && warm.get(Role.GENERATOR).seeded());
  }

  WorkerProcess newWorker() {
    return new WorkerProcess(programs, warm, generation.userArguments());
  }

  WorkerProcess newGeneratorWorker() {
    Map<Role, WarmClasses> alone = new EnumMap<>(warm);
    alone.keySet().retainAll(Set.of(Role.GENERATOR));
    return new WorkerProcess(programs, alone, generation.userArguments());
  }
}
