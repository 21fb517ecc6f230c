package gallop.warm.worker;

import gallop.compile.Classes;
import gallop.output.Plausibility;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.FreshProgram;
import gallop.run.Programs;
import gallop.spec.Spec;
import gallop.warm.WarmClasses;
import gallop.warm.rewrite.Rewriter;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The programs that workers run. Each is warm if it can be, and otherwise a process that the worker
 * starts for every run.
 */
public final class WarmPrograms {
  public final Programs programs;
  public final List<String> generatorArguments;
  public final Optional<Spec> spec;
  private final List<Role> roles;
  private final Map<Role, WarmClasses> warm = new EnumMap<>(Role.class);
  private final Map<Role, FreshProgram> fresh = new EnumMap<>(Role.class);
  private final List<String> reasons = new ArrayList<>();
  private Optional<Plausibility> plausibility = Optional.empty();

  /** The solution with any interactor and these other helpers. Only the spec can make inputs. */
  public static WarmPrograms ofSolution(
      Programs programs,
      List<Role> helpers,
      Optional<Spec> spec,
      Optional<Plausibility> plausibility)
      throws IOException, InterruptedException {
    List<Role> roles = new ArrayList<>(List.of(Role.SOLUTION, Role.INTERACTOR));
    roles.addAll(helpers);
    WarmPrograms warm = new WarmPrograms(programs, roles, List.of(), spec);
    warm.plausibility = plausibility;
    return warm.prepare();
  }

  /** Workers can be started at once, and do that while {@link #prepare} works. */
  public WarmPrograms(
      Programs programs, List<Role> wanted, List<String> generatorArguments, Optional<Spec> spec) {
    this.programs = programs;
    this.spec = spec;
    this.generatorArguments = generatorArguments;
    Problem problem = programs.problem();
    roles =
        wanted.stream()
            .filter(role -> role == Role.SOLUTION || problem.has(role))
            .filter(role -> role != Role.REFERENCE || !problem.has(Role.INTERACTOR))
            .toList();
  }

  /** Compiles and rewrites them. */
  public WarmPrograms prepare() throws IOException, InterruptedException {
    Settings settings = programs.problem().settings();
    for (Role role : roles) {
      if (role != Role.SOLUTION && programs.problem().javaFile(role).isEmpty()) {
        fresh.put(role, programs.helper(role).orElseThrow());
        continue;
      }
      Classes classes = programs.classes().of(role);
      try {
        warm.put(role, Rewriter.rewrite(classes, role, settings));
      } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
        // ASM's words for a class file that is too new, and for a method that has grown too long.
        goFresh(role, "the " + role + " cannot be rewritten (" + e.getMessage() + ")");
      }
    }
    return this;
  }

  /** Workers that start from now on give this Java program a fresh JVM for each run. */
  public void goFresh(Role role, String why) throws IOException {
    fresh.put(role, programs.inJvm(role, List.of()));
    warm.remove(role);
    reasons.add(why);
  }

  /** For each Java program that is not warm, why. */
  public List<String> whyNotWarm() {
    return List.copyOf(reasons);
  }

  /** Whether any is a process, and so costs a start for each run. */
  public boolean startsProcesses() {
    return !fresh.isEmpty();
  }

  /** The generator, if its draws can be recorded. */
  public Optional<WarmClasses> generator() {
    return Optional.ofNullable(warm.get(Role.GENERATOR));
  }

  public WorkerProcess newWorker() {
    return new WorkerProcess(this);
  }

  /** A worker that can make inputs but not judge them, and so has a helper's heap and stack. */
  public WorkerProcess newGeneratorWorker() {
    WarmPrograms alone =
        new WarmPrograms(programs, List.of(Role.GENERATOR), generatorArguments, spec);
    generator().ifPresent(classes -> alone.warm.put(Role.GENERATOR, classes));
    return alone.newWorker();
  }

  List<String> jvmFlags() {
    return programs.jvmFlags(roles.contains(Role.SOLUTION) ? Role.SOLUTION : Role.GENERATOR);
  }

  /** What a {@link Worker} reads first. */
  void writeTo(DataOutputStream out) throws IOException {
    Content.of(programs.problem().settingsFile().withDefaults().toString()).writeTo(out);
    out.writeBoolean(spec.isPresent());
    if (spec.isPresent()) {
      spec.get().writeTo(out);
    }
    out.writeBoolean(plausibility.isPresent());
    if (plausibility.isPresent()) {
      plausibility.get().writeTo(out);
    }
    out.writeInt(roles.size());
    for (Role role : roles) {
      out.writeUTF(role.name());
      out.writeBoolean(warm.containsKey(role));
      if (warm.containsKey(role)) {
        warm.get(role).writeTo(out);
      } else {
        fresh.get(role).writeTo(out);
      }
    }
    out.writeBoolean(roles.contains(Role.REFERENCE) && ForkServer.suits(programs.problem()));
  }
}
