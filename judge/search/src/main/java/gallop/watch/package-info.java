/**
 * Runs a copy of the solution that tells where its arithmetic wraps and where its time goes.
 *
 * <p>Start at {@code Sanitizer}. The {@code Instrumenter} turns operators into calls of {@code
 * Checks}, and marks those that {@code MeantWraps} excuses by the {@code Flow} of their values.
 * {@code Conversions} finds where digits may be lost as a double, for {@code Roundings} to check.
 * What javac has worked out already is left to {@code FoldedConstants}.
 *
 * <p>To push a line is to give its wraps other results. If the output stays the same, they do no
 * harm.
 */
package gallop.watch;
