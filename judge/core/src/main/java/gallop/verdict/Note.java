package gallop.verdict;

/** A remark beside a verdict. A warning is about something that a real judge may punish. */
public record Note(String text, boolean isWarning) {
  public static Note of(String text) {
    return new Note(text, false);
  }

  public static Note warning(String text) {
    return new Note(text, true);
  }

  @Override
  public String toString() {
    return isWarning ? "warning: " + text : text;
  }
}
