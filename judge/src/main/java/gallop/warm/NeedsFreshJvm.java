package gallop.warm;

import java.io.IOException;

/** A program did what a warm run cannot undo. The message says what, and the worker is spent. */
public final class NeedsFreshJvm extends IOException {
  private static final long serialVersionUID = 1;

  public NeedsFreshJvm(String reason) {
    super(reason);
  }
}
