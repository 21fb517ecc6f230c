package gallop.compile;

import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The classes of a problem's Java programs, each compiled when it is first needed. */
public final class ProblemClasses {
  public static final int NEWEST_RELEASE = Runtime.version().feature();

  private final Problem problem;
  private final Source solution;
  private final SourcePath path;
  private final Map<Role, Build> compiled = new EnumMap<>(Role.class);

  public ProblemClasses(Problem problem, Source solution) {
    this.problem = problem;
    this.solution = solution;
    path = new SourcePath(problem, solution);
    int wanted = problem.settings().release().orElse(NEWEST_RELEASE);
    if (wanted > NEWEST_RELEASE) {
      throw new SetupException(
          Problem.settingsFile(problem.folder()),
          "java = %s is newer than this JDK, %s; lower it, or point JAVA_HOME at a newer JDK"
              .formatted(wanted, NEWEST_RELEASE));
    }
  }

  /** The same, with other classes in place of the solution's own. */
  public ProblemClasses withSolution(Classes rewritten) throws IOException {
    Build own = build(Role.SOLUTION);
    ProblemClasses other = new ProblemClasses(problem, solution);
    other.compiled.put(Role.SOLUTION, new Build(rewritten, own.start(), own.origins()));
    return other;
  }

  /** The same, and the solution's own classes are those of the reference. */
  public ProblemClasses asReferenceFor(Classes rewritten) throws IOException {
    ProblemClasses other = withSolution(rewritten);
    other.compiled.put(Role.REFERENCE, build(Role.SOLUTION));
    return other;
  }

  /** The setting java, or else the judge's release, as far as this JDK can compile for it. */
  public static int release(Settings settings) {
    int wanted = settings.release().or(settings.site()::release).orElse(NEWEST_RELEASE);
    return Math.min(wanted, NEWEST_RELEASE);
  }

  public Classes of(Role role) throws IOException {
    return build(role).classes();
  }

  /** Helpers are never submitted, so they get the newest release, and any class name. */
  public synchronized Build build(Role role) throws IOException {
    if (!compiled.containsKey(role)) {
      boolean own = role == Role.SOLUTION;
      int release = own ? release(problem.settings()) : NEWEST_RELEASE;
      try {
        Source source = own ? solution : Source.read(problem.javaFile(role).orElseThrow()).tidied();
        compiled.put(
            role, path.compile(source, units -> CompileCache.ofUser().compile(units, release)));
      } catch (CompileException e) {
        throw e.in(role);
      }
    }
    return compiled.get(role);
  }

  /** The solution's syntax trees, which the cache does not keep. */
  public Compilation analyzeSolution() throws IOException {
    return Compilation.analyze(build(Role.SOLUTION).units(), release(problem.settings()));
  }

  /**
   * A stack trace names a file without its folder. This gives each file:line in the text the path
   * that an editor can open, where just one of the user's files has that name.
   */
  public String withPaths(String text) {
    if (!text.contains(".java:")) {
      return text;
    }
    Map<String, List<Path>> byName;
    synchronized (this) {
      byName =
          compiled.values().stream()
              .flatMap(build -> build.origins().values().stream())
              .filter(unit -> !unit.isKits())
              .map(unit -> unit.source().file().normalize())
              .distinct()
              .collect(Collectors.groupingBy(file -> file.getFileName().toString()));
    }
    String names = byName.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|"));
    return Pattern.compile("(?<![^\\s(])(?:" + names + ")(?=:\\d)")
        .matcher(text)
        .replaceAll(
            name -> {
              List<Path> files = byName.getOrDefault(name.group(), List.of());
              return Matcher.quoteReplacement(
                  files.size() == 1 ? files.get(0).toString() : name.group());
            });
  }

  /** Whether the solution's file is all that a judge needs. */
  public boolean canBePasted() throws IOException {
    Build own = build(Role.SOLUTION);
    return solution.isAsPasted()
        || (own.others().isEmpty() && !own.classes().entry().contains("."));
  }

  /**
   * If the solution and the reference share code of the user's, their agreement proves nothing.
   * They may share the kit's classes, which have tests of their own.
   */
  public synchronized Optional<String> whyReferenceProvesNothing() {
    Build reference = compiled.get(Role.REFERENCE);
    if (reference == null) {
      return Optional.empty();
    } else if (solution.isCopyOf(reference.start().source())) {
      return Optional.of("the reference is the same program as the solution; change one of them");
    }
    List<Unit> shared =
        reference.others().stream()
            .filter(unit -> !unit.isKits() && compiled.get(Role.SOLUTION).holds(unit))
            .toList();
    return shared.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the reference shares "
                + Build.list(shared)
                + " with the solution, so a fault there would go unseen; give it code of its own");
  }
}
