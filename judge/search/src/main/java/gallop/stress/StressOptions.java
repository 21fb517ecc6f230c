package gallop.stress;

import java.util.List;

/**
 * What the user asked of a stress run.
 *
 * @param millis how long to search at most
 * @param runs how many inputs to judge at most
 * @param afterProbe whether a probe has had the reference answer the cases and the largest inputs
 */
public record StressOptions(
    long seed,
    long millis,
    long runs,
    long shrinkMillis,
    int jobs,
    boolean fork,
    boolean edges,
    boolean afterProbe,
    List<String> generatorArguments) {}
