package gallop.compile;

import gallop.problem.Role;

/** A source file does not compile. The message is javac's, or a line that names the cause. */
public final class CompileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final long line;
  private Role role = Role.SOLUTION;

  CompileException(String message, long line) {
    super(message);
    this.line = line;
  }

  /** The words of another language's compiler. */
  public CompileException(Role role, String message) {
    this(message, 0);
    this.role = role;
  }

  /** The line of the first error. */
  public long line() {
    return line;
  }

  public Role role() {
    return role;
  }

  CompileException in(Role owner) {
    role = owner;
    return this;
  }
}
