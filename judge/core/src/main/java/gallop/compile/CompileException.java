package gallop.compile;

import gallop.problem.Role;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A source file does not compile. The message is javac's, or a line that names the cause. */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  private final long line;
  private final int errors;
  private final transient Set<String> missingNames;
  private Role role = Role.SOLUTION;

  CompileException(String message, long line, int errors, Set<String> missingNames) {
    super(message);
    this.line = line;
    this.errors = errors;
    this.missingNames = missingNames;
  }

  /** The line of the first error. */
  public long line() {
    return line;
  }

  /** How many javac has found; none if the fault is of another kind. */
  int errors() {
    return errors;
  }

  /** The names that the file uses and does not declare. */
  Set<String> missingNames() {
    return missingNames;
  }

  public Role role() {
    return role;
  }

  CompileException in(Role owner) {
    role = owner;
    return this;
  }

  CompileException with(List<String> hints) {
    String more = hints.stream().map(hint -> "\n" + hint).collect(Collectors.joining());
    return new CompileException(getMessage() + more, line, errors, missingNames);
  }
}
