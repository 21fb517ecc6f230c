package gallop.probe;

import gallop.run.Execution;
import gallop.verdict.CaseResult;

/** What is kept of an attempt once it has been looked at. Its input may be large, and is not. */
record Tried(Plan plan, CaseResult result) {
  long cpuMs() {
    return result.usage().map(Execution.Usage::cpuMs).orElse(0L);
  }
}
