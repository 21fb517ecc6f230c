/** Records the random draws of a generator, and feeds it edited ones. */
package gallop.draws;
