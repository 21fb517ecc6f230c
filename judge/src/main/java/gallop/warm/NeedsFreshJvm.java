package gallop.warm;

import java.io.IOException;

/** A program did what a warm run cannot undo. The message says what, and the worker is spent. */
public final class NeedsFreshJvm extends IOException {
  private static final long serialVersionUID = 1;

  /** What follows the name of a helper that has outgrown its worker. */
  public static final String NEEDS_ROOM = "needs more heap or stack than the solution is given";

  public NeedsFreshJvm(String reason) {
    super(reason);
  }
}
