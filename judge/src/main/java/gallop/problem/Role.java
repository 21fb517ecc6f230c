package gallop.problem;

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

  @Override
  public String toString() {
    return Values.spelling(this);
  }
}
