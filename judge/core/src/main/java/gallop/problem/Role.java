package gallop.problem;

import java.io.IOException;
import org.apache.commons.io.IOUtils;

/** The part that a program plays in a problem. Every role but the solution is a helper. */
public enum Role {
  SOLUTION("Main.java"),
  REFERENCE("Reference.java"),
  GENERATOR("Generator.java"),
  CHECKER("Checker.java"),
  INTERACTOR("Interactor.java");

  private final String fileName;

  Role(String fileName) {
    this.fileName = fileName;
  }

  public String fileName() {
    return fileName;
  }

  /** Whether it runs before the solution, and so never sees the solution's output. */
  public boolean precedesSolution() {
    return this == GENERATOR || this == REFERENCE;
  }

  /** Whether its protocol has it write files: a message for Kattis, or testlib's OUTPUT. */
  public boolean leavesFiles() {
    return this == CHECKER || this == INTERACTOR;
  }

  /**
   * The file that a helper starts as. An untouched copy in a user's folder is recognised by its
   * text, so never change that text.
   */
  public byte[] stub() throws IOException {
    return IOUtils.toByteArray(Role.class.getResource("stubs/" + fileName));
  }

  @Override
  public String toString() {
    return Values.spelling(this);
  }
}
