package gallop.compile;

import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.SetupException;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;

/** The classes of a problem's Java programs, each compiled when it is first needed. */
public final class ProblemClasses {
  public static final int NEWEST_RELEASE = Runtime.version().feature();

  private final Problem problem;
  private final Source solution;
  private final Map<Role, Classes> compiled = new EnumMap<>(Role.class);

  public ProblemClasses(Problem problem, Source solution) {
    this.problem = problem;
    this.solution = solution;
    if (release() > NEWEST_RELEASE) {
      throw new SetupException(
          Problem.settingsFile(problem.folder()),
          "java = %s is newer than this JDK, %s; lower it, or point JAVA_HOME at a newer JDK"
              .formatted(release(), NEWEST_RELEASE));
    }
  }

  public Source solution() {
    return solution;
  }

  /** The same, with other classes in place of the solution's own. */
  public ProblemClasses withSolution(Classes rewritten) {
    ProblemClasses other = new ProblemClasses(problem, solution);
    other.compiled.put(Role.SOLUTION, rewritten);
    return other;
  }

  private int release() {
    return problem.settings().release().orElse(NEWEST_RELEASE);
  }

  /** Helpers are never submitted, so any release does for them. */
  public Classes of(Role role) throws CompileException, IOException {
    if (!compiled.containsKey(role)) {
      try {
        CompileCache cache = CompileCache.ofUser();
        compiled.put(
            role,
            role == Role.SOLUTION
                ? cache.compile(solution, release())
                : cache.compile(Source.read(problem.javaFile(role)), NEWEST_RELEASE));
      } catch (CompileException e) {
        throw e.in(role);
      }
    }
    return compiled.get(role);
  }
}
