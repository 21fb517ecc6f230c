package gallop.testing;

import gallop.problem.Content;
import gallop.spec.Growth;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Specs and inputs for tests, written on one line with a slash between spaces for a line break. */
public final class Specs {
  private Specs() {}

  public static String lines(String text) {
    return text.replace(" / ", "\n") + "\n";
  }

  public static Spec of(String text) {
    return new Spec("input.spec", lines(text), List.of());
  }

  /** What the spec finds wrong with the input, with its line; or nothing. */
  public static String fault(Spec spec, String input) throws IOException {
    return spec.read(Content.of(input))
        .violation()
        .map(wrong -> wrong.line() + ": " + wrong.message())
        .orElse("");
  }

  /** The recipe of a run of 'stress' whose programs are all quick. */
  public static Recipe recipe(Spec spec, long seed, long run) {
    long[] ceilings = new long[spec.quantities().size()];
    Arrays.fill(ceilings, Long.MAX_VALUE);
    Recipe recipe = Recipe.of(seed, run, true);
    return recipe.withReach(new Growth(spec).reach(run, recipe.seed(), ceilings));
  }
}
