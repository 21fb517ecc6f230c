package gallop.stress;

import gallop.problem.Content;
import gallop.stress.worker.Attempt;
import gallop.verdict.CaseResult;
import gallop.verdict.Verdict;
import java.util.Optional;

/** An attempt that fresh JVMs have judged, with what they showed. */
record Finding(Attempt attempt, CaseResult result, Optional<Content> answer) {
  Verdict verdict() {
    return attempt.verdict();
  }

  Content input() {
    return attempt.input().orElse(Content.EMPTY);
  }
}
