/**
 * Turns sources into classes, with a cache.
 *
 * <p>Start at {@code SourcePath}, which tries a file alone and then with each {@code Unit} in its
 * {@code Reach}. Those are picked by a {@code Skim} of each file's words, and javac loads the ones
 * that it needs.
 */
package gallop.compile;
