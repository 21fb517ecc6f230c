package gallop.probe;

import gallop.search.Coverage;
import gallop.verdict.SuiteResult;
import java.util.List;
import java.util.Optional;

/**
 * How a probe went.
 *
 * @param suite a case for each input that was tried
 * @param unanswered how many of the outputs are not known to be right
 * @param tried how large the inputs were
 */
public record ProbeResult(
    SuiteResult suite,
    double seconds,
    boolean fromSpec,
    long unanswered,
    List<Coverage.Reached> tried,
    Optional<Failure> failure) {}
