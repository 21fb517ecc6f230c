package gallop.cli;

import gallop.problem.Case;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sets aside the inputs that Gallop once saved, and that a later rule of the spec rules out. */
final class StaleInputs {
  private StaleInputs() {}

  /** The other cases. A spec that a case of the user's own breaks sets nothing aside. */
  static List<Case> without(List<Case> cases, Problem problem, Console console) throws IOException {
    try {
      Map<Case, String> stale = breaches(cases.stream().filter(Case::wasSaved).toList(), problem);
      List<Case> kept = cases.stream().filter(next -> !stale.containsKey(next)).toList();
      if (stale.isEmpty() || !breaches(kept, problem).isEmpty()) {
        return cases;
      }
      stale.values().forEach(why -> console.errors().note(why + "; this saved input is set aside"));
      return kept;
    } catch (SetupException e) {
      return cases; // The commands that need the spec say what is wrong with it.
    }
  }

  private static Map<Case, String> breaches(List<Case> cases, Problem problem) throws IOException {
    Map<Case, String> breaches = new LinkedHashMap<>();
    Optional<Spec> spec = cases.isEmpty() ? Optional.empty() : Spec.of(problem);
    for (Case next : spec.isPresent() ? cases : List.<Case>of()) {
      spec.get().check(next).ifPresent(why -> breaches.put(next, why));
    }
    return breaches;
  }
}
