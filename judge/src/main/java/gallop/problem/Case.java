package gallop.problem;

import java.nio.file.Path;
import java.util.Optional;

/** An input file and, where there is one, its answer. */
public record Case(String name, Path input, Optional<Path> answer) {}
