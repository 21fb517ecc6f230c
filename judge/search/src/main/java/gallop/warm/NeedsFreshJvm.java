package gallop.warm;

import gallop.problem.Role;
import java.io.IOException;
import java.util.Optional;

/** A program did what a warm run cannot undo. The message says what, and the worker is spent. */
public final class NeedsFreshJvm extends IOException {
  private static final long serialVersionUID = 1;

  /** What follows the name of a helper that has outgrown its worker. */
  static final String NEEDS_ROOM = "needs more heap or stack than the solution is given";

  /** Whose doing it was, unless the whole worker has failed. */
  public final transient Optional<Role> role;

  public NeedsFreshJvm(Optional<Role> role, String reason) {
    super(reason);
    this.role = role;
  }

  NeedsFreshJvm(Role role, String deed) {
    this(Optional.of(role), "the " + role + " " + deed);
  }

  public boolean outgrew(Role helper) {
    return getMessage().equals("the " + helper + " " + NEEDS_ROOM);
  }
}
