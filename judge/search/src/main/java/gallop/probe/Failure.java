package gallop.probe;

import gallop.trial.Trial;
import gallop.verdict.Place;
import gallop.verdict.Verdict;
import gallop.watch.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a probe has found.
 *
 * @param name the kind of input on which it first showed
 * @param file where the smallest input is saved, if it could be
 * @param scaling of a timeout, once that has been measured
 */
public record Failure(
    String name, Trial first, Trial smallest, Optional<Path> file, Optional<Scaling> scaling) {
  /** The findings that say more than the verdict's own message. */
  public List<Finding> explanation() {
    return smallest.verdict() == Verdict.OVERFLOW ? List.of() : smallest.findings();
  }

  /** The lines to blame, the likeliest first. */
  public List<Place> places() {
    Stream<Place> chief = smallest.findings().stream().limit(1).map(Finding::place);
    return Stream.concat(smallest.result().outcome().places().stream(), chief).toList();
  }
}
