package gallop.probe;

import gallop.verdict.SuiteResult;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How a probe went.
 *
 * @param suite a case for each input that was tried
 * @param checksOutput whether every output is known to be right
 * @param file where the failure's input is saved, if it could be
 */
public record ProbeResult(
    SuiteResult suite,
    double seconds,
    boolean fromSpec,
    boolean checksOutput,
    Optional<Failure> failure,
    Optional<Path> file) {}
