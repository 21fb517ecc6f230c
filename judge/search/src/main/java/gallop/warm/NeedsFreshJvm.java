package gallop.warm;

import gallop.problem.Role;
import java.io.IOException;
import java.util.Optional;

/** A program did what a warm run cannot undo. The message says what, and the worker is spent. */
public final class NeedsFreshJvm extends IOException {
  private static final long serialVersionUID = 1;

  /** Whose doing it was. With none, no program can be trusted to run warm. */
  public final transient Optional<Role> role;

  /** Whether that program needed more heap or stack than the worker has. */
  public final boolean outOfRoom;

  public NeedsFreshJvm(Optional<Role> role, boolean outOfRoom, String message) {
    super(message);
    this.role = role;
    this.outOfRoom = outOfRoom;
  }

  public NeedsFreshJvm(String message) {
    this(Optional.empty(), false, message);
  }

  NeedsFreshJvm(Role role, String deed) {
    this(Optional.of(role), false, "the " + role + " " + deed);
  }

  public static NeedsFreshJvm forRoom(Role helper) {
    String message = "the " + helper + " needs more heap or stack than the solution is given";
    return new NeedsFreshJvm(Optional.of(helper), true, message);
  }
}
