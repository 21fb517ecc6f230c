package gallop.probe;

import gallop.compile.CompileException;
import gallop.input.Input;
import java.io.IOException;
import java.util.Optional;

/** One kind of input, which can be made at its full size and at any part of that. */
interface Plan {
  /** An input, with the quantity that best tells how large it is. */
  record Sample(Input input, String sizeName, long size) {
    static Sample ofBytes(Input input) {
      return new Sample(input, "bytes", input.content().size());
    }
  }

  String name();

  /** Gives none where the spec or the generator has none to give. A scale of 1 comes first. */
  Optional<Sample> make(double scale) throws CompileException, IOException, InterruptedException;
}
