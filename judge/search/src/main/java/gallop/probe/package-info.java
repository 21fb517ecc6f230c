/**
 * Looks for an overflow, a timeout or a crash on extreme inputs, with no reference.
 *
 * <p>Start at {@code Probe}. A {@code Planner} gives one {@code Plan} after another, each a kind of
 * input that can be made at any scale, and {@code Runs} turns it into an {@code Attempt}. After a
 * wrap, {@code Answers} looks for a way to check the output. {@code Diagnosis} makes a {@code
 * Failure} of an attempt that fails, with the {@code Reducer} to shrink it and {@code Scaling} to
 * explain a timeout.
 */
package gallop.probe;
