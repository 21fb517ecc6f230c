/**
 * Generator, solution and reference, until they differ. Warm workers do the searching, a fresh JVM
 * has the last word, and what fails is shrunk.
 *
 * <p>Start at {@code Stress}. A {@code Generator} or a {@code Spec} turns a {@code Recipe} into an
 * {@code Input}, which with its {@code CaseResult} is a {@code Trial}. {@code Search} takes recipes
 * from the {@code Schedule}, has the {@code WorkerProcess} of each of its {@code Lanes} try them,
 * and has {@code FreshRuns} confirm. {@code Growth} and {@code Ceiling} say how far a spec's
 * variables may reach. {@code ShrinkJob} then runs the {@code Shrinker}, which needs only a way to
 * make an input and a way to ask whether the bug shows.
 */
package gallop.stress;
