package gallop.verdict;

import java.util.List;

/** What a case, or a whole run, comes to. */
public enum Verdict {
  AC,
  WA,
  PE,
  TLE,
  MLE,
  OLE,
  RE,
  CE,
  /** The reference, generator, checker or interactor is at fault. */
  FAIL,
  /** There was nothing to hold the output against. */
  UNCHECKED;

  public boolean blamesSolution() {
    return exitCode() == 1;
  }

  public int exitCode() {
    return switch (this) {
      case AC -> 0;
      case FAIL, UNCHECKED -> 2;
      default -> 1;
    };
  }

  /** The verdict of a run of cases. No cases are no pass. */
  public static Verdict ofAll(List<Verdict> verdicts) {
    if (verdicts.contains(FAIL)) {
      return FAIL;
    }
    for (Verdict verdict : verdicts) {
      if (verdict.blamesSolution()) {
        return verdict;
      }
    }
    return verdicts.isEmpty() || verdicts.contains(UNCHECKED) ? UNCHECKED : AC;
  }
}
