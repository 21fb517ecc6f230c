package gallop.warm.worker;

import gallop.compile.CompileException;
import gallop.input.spec.Spec;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Programs;
import gallop.warm.WarmClasses;
import gallop.warm.rewrite.Rewriter;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A problem's programs as they are rewritten for workers, as far as they can be. */
public final class WarmPrograms {
  private final Programs programs;
  private final List<String> generatorArguments;
  private final Optional<Spec> spec;
  private final Map<Role, WarmClasses> classes = new EnumMap<>(Role.class);
  private Optional<String> whyNotWarm = Optional.empty();

  public WarmPrograms(Programs programs, List<String> generatorArguments, Optional<Spec> spec)
      throws CompileException, IOException {
    this(
        programs,
        List.of(Role.GENERATOR, Role.SOLUTION, Role.REFERENCE, Role.CHECKER),
        generatorArguments,
        spec);
  }

  /** For making inputs alone. */
  public static WarmPrograms ofGenerator(
      Programs programs, List<String> generatorArguments, Optional<Spec> spec)
      throws CompileException, IOException {
    return new WarmPrograms(programs, List.of(Role.GENERATOR), generatorArguments, spec);
  }

  /** For judging inputs that have no answer. */
  public static WarmPrograms ofSolution(Programs programs, boolean checked)
      throws CompileException, IOException {
    return new WarmPrograms(
        programs,
        checked ? List.of(Role.SOLUTION, Role.CHECKER) : List.of(Role.SOLUTION),
        List.of(),
        Optional.empty());
  }

  private WarmPrograms(
      Programs programs, List<Role> roles, List<String> generatorArguments, Optional<Spec> spec)
      throws CompileException, IOException {
    this.programs = programs;
    this.spec = spec;
    this.generatorArguments = generatorArguments;
    Problem problem = programs.problem();
    if (problem.has(Role.INTERACTOR)) {
      whyNotWarm = Optional.of("the problem is interactive");
    } else if (problem.settings().usesNamedFiles()) {
      whyNotWarm = Optional.of("the problem uses named files");
    }
    for (Role role : roles) {
      if (problem.settings().commands().containsKey(role)) {
        whyNotWarm = whyNotWarm.or(() -> Optional.of("the " + role + " is a command"));
      } else if ((role == Role.SOLUTION || problem.has(role))
          && (role == Role.GENERATOR || whyNotWarm.isEmpty())) {
        rewrite(role);
      }
    }
  }

  private void rewrite(Role role) throws CompileException, IOException {
    try {
      classes.put(role, Rewriter.rewrite(programs.classes().of(role), role));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      // ASM's words for a class file that is too new, and for a method that has grown too long.
      whyNotWarm = Optional.of("the " + role + " cannot be rewritten (" + e.getMessage() + ")");
    }
  }

  /** What rules warm runs out from the start. */
  public Optional<String> whyNotWarm() {
    return whyNotWarm;
  }

  /** The generator, if its draws can be recorded. */
  public Optional<WarmClasses> generator() {
    return Optional.ofNullable(classes.get(Role.GENERATOR));
  }

  public WorkerProcess newWorker() {
    return new WorkerProcess(programs, classes, generatorArguments, spec);
  }

  /** A worker that can make inputs but not judge them, and so has a helper's heap and stack. */
  public WorkerProcess newGeneratorWorker() {
    return new WorkerProcess(
        programs,
        generator().map(alone -> Map.of(Role.GENERATOR, alone)).orElse(Map.of()),
        generatorArguments,
        spec);
  }
}
