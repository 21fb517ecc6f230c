/**
 * The front of 'probe': extreme inputs, and oracles that can do without an answer. Start at {@code
 * Probe}.
 *
 * <p>Its strategy is {@code ExtremeShapes} for a spec, with a {@code Screening} of small inputs in
 * between, and {@code ExtremeDraws} for a generator. The oracles are the limits and {@code Wraps},
 * which turns to {@code Answers}, and that to the {@code QuickReference}. The last one looks at the
 * output by itself, with {@code gallop.output}. {@code Timeouts} explains a run that is too slow.
 *
 * <p>Each input gets two fresh JVMs. The first runs the untouched classes, and gives the time and
 * the memory. The second watches the arithmetic, which makes it many times slower.
 */
package gallop.probe;
