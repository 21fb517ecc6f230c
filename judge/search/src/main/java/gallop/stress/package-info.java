/**
 * The front of 'stress': random inputs, and the answer as the oracle. Start at {@code Stress}.
 *
 * <p>Its strategy is {@code GrowingInputs} for a spec, and {@code SeededInputs} for a generator.
 * After those of a spec, {@code FullSize} tries the largest inputs.
 */
package gallop.stress;
