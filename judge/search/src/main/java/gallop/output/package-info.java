/**
 * What the spec and the samples say about an output. {@code OutputRules} and {@code Plausibility}
 * find wrong answers with no right one at hand. {@code SubTestSearch} finds the sub-test that
 * fails.
 */
package gallop.output;
