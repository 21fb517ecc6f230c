package gallop.probe;

import java.util.List;

/** What the user has asked of a probe. */
public record ProbeOptions(long seed, long millis, int jobs, List<String> generatorArguments) {
  public static final long DEFAULT_MILLIS = 10_000;
}
