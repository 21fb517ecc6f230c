/**
 * Runs a rewritten program inside the worker's JVM as if that JVM were fresh.
 *
 * <p>Start at {@code Worker}. It has the same {@code Judge} as the test command, and each of its
 * programs is a {@code WarmProgram} or a {@code FreshProgram}. It runs one warm program at a time,
 * as System.in and System.out belong to its whole JVM. So in a {@code Dialogue}, two of {@code
 * RunningWarmProgram} take turns. {@code Rewriter} lists what is changed in a program's classes.
 */
package gallop.warm;
