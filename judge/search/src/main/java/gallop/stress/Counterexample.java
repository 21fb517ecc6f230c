package gallop.stress;

import gallop.trial.Trial;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A failure that a fresh JVM has shown, as it was found and at its smallest. Each has its file if
 * the solution is at fault and the folder can be written.
 */
public record Counterexample(
    Trial first, Optional<Path> firstFile, Trial smallest, Optional<Path> file) {}
