package gallop.probe;

import gallop.verdict.SuiteResult;
import java.util.Optional;

/**
 * How a probe went.
 *
 * @param suite a case for each input that was tried
 * @param checksOutput whether every output is known to be right
 */
public record ProbeResult(
    SuiteResult suite,
    double seconds,
    boolean fromSpec,
    boolean checksOutput,
    Optional<Failure> failure) {}
