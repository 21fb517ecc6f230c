/**
 * The one engine behind 'stress', 'probe' and 'gen'. Start at {@code Search}.
 *
 * <p>A {@code Strategy} gives recipes, and a {@code Round} deals them in batches to a {@code
 * Runner}. That has its {@code Inputs} make each one, and returns it as a {@code Trial}. In a
 * {@code FreshRunner}, each {@code Oracle} examines the trial in turn. A {@code WarmRunner} is far
 * quicker, but only fresh JVMs can confirm what it finds, and {@code Audits} picks some of its
 * passes for them too. The {@code Reducer} shrinks a confirmed failure, and {@code Findings} saves
 * it.
 */
package gallop.search;
