package gallop.verdict;

/** A line of a source file. The file has no folder, as in a stack trace. */
public record Place(String file, int line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
