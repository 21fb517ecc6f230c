/**
 * Turns sources into classes, with a cache.
 *
 * <p>Start at {@code SourcePath}, which compiles a file alone, or else with its {@code
 * Dependencies}. Those are found from a {@code SourceOutline} of each file, in a {@code ClassIndex}
 * of each folder. A {@code Compilation} is one run of javac.
 */
package gallop.compile;
