package gallop.probe;

import gallop.compile.CompileException;
import gallop.spec.Input;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** One kind of input, which can be made at its full size and at any part of that. */
interface Plan {
  /** An input, with the sizes that a scale changes, by their names. */
  record Sample(Input input, Map<String, Long> sizes) {
    static Sample ofBytes(Input input) {
      return new Sample(input, Map.of("bytes", input.content().size()));
    }

    long size() {
      return Scaling.largest(sizes);
    }
  }

  String name();

  /** Whether it is tried even after the time is up. */
  default boolean isNeeded() {
    return false;
  }

  /** Gives none where the spec or the generator has none to give. A scale of 1 comes first. */
  Optional<Sample> make(double scale) throws CompileException, IOException, InterruptedException;
}
