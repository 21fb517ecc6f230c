package gallop.compile;

import gallop.problem.Role;
import java.util.Set;

/** A source file does not compile. The message is javac's, or a line that names the cause. */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  private final long line;
  private final transient Set<String> missingNames;
  private Role role = Role.SOLUTION;

  CompileException(String message, long line, Set<String> missingNames) {
    super(message);
    this.line = line;
    this.missingNames = missingNames;
  }

  /** The line of the first error. */
  public long line() {
    return line;
  }

  /** The names that the file uses and does not declare. */
  public Set<String> missingNames() {
    return missingNames;
  }

  public Role role() {
    return role;
  }

  CompileException in(Role owner) {
    role = owner;
    return this;
  }
}
