package gallop.probe;

import gallop.problem.Content;
import gallop.run.Workspace;
import gallop.search.Oracle;
import gallop.trial.Trial;
import gallop.verdict.CaseResult;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Skips an input that an earlier run has had, as many shapes come to the same. */
final class Repeats implements Oracle {
  private final Map<Long, Long> firstRunByHash = new ConcurrentHashMap<>();

  @Override
  public Trial examine(Trial trial, Workspace workspace) throws IOException {
    if (firstRunByHash.merge(trial.input().hash(), trial.run(), Math::min) == trial.run()) {
      return trial;
    }
    return trial.with(CaseResult.ofInput(new Outcome(Verdict.UNCHECKED, ""), Content.EMPTY));
  }
}
