/**
 * Runs a copy of the solution that tells where its arithmetic wraps and where its time goes.
 *
 * <p>Start at {@code Sanitizer}. The {@code Instrumenter} turns operators into calls of {@code
 * Checks}, and marks those that {@code MeantWraps} excuses by the {@code Flow} of their values.
 * What javac has worked out already is left to {@code FoldedConstants}.
 */
package gallop.watch;
