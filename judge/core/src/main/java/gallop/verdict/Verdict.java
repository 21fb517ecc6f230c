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
  UNCHECKED,
  /** It kept within the limits, on an input that is not meant to have an answer. */
  OK,
  /** Watched arithmetic went wrong. */
  OVERFLOW;

  public boolean passes() {
    return exitCode() == 0;
  }

  public boolean blamesSolution() {
    return exitCode() == 1;
  }

  public boolean isWrongOutput() {
    return this == WA || this == PE;
  }

  public int exitCode() {
    return switch (this) {
      case AC, OK -> 0;
      case FAIL, UNCHECKED -> 2;
      default -> 1;
    };
  }

  /** The verdict of a run of cases. It takes a checked case to pass. */
  public static Verdict ofAll(List<Verdict> verdicts) {
    if (verdicts.contains(FAIL)) {
      return FAIL;
    }
    for (Verdict verdict : verdicts) {
      if (verdict.blamesSolution()) {
        return verdict;
      }
    }
    return !verdicts.contains(AC) || verdicts.contains(UNCHECKED) ? UNCHECKED : AC;
  }
}
