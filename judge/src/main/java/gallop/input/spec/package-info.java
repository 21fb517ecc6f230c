/**
 * tests/input.spec. {@link gallop.input.spec.Spec} has the parsers read it, and {@link
 * gallop.input.spec.Binder} ties its constraints to the layout. One {@link gallop.input.spec.Walk}
 * over that layout then serves both to validate an input and to make one, so the two cannot
 * disagree.
 */
package gallop.input.spec;
