package gallop.probe;

import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Decides which inputs to try, and in what order. */
interface Planner extends AutoCloseable {
  /** Gives none once all that differ have been tried. It may go by the times so far. */
  Optional<Plan> next(List<Tried> tried);

  /** Plays a recipe back, for shrinking. */
  Optional<Input> generate(Recipe recipe) throws IOException, InterruptedException;

  /** The spec, if it makes the inputs. */
  Optional<Spec> spec();

  /** Why the inputs that were made are too mild for a pass, if they are. */
  Optional<String> gap();

  @Override
  default void close() {}
}
