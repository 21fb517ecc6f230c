/**
 * Runs a rewritten program inside the worker's JVM as if that JVM were fresh.
 *
 * <p>Start at {@code Worker}. It has the same {@code Judge} as the test command, and each of its
 * programs is a {@code WarmProgram} or a {@code FreshProgram}. It runs one warm program at a time,
 * as System.in and System.out belong to its whole JVM. So in a {@code Dialogue}, two of {@code
 * RunningWarmProgram} take turns. {@code Rewriter} lists what is changed in a program's classes.
 *
 * <p>A warm run is not quite a fresh one, so on an input that no fresh JVM judges it can miss:
 *
 * <ul>
 *   <li>slowness, as its code is compiled already and it does not pay for start-up;
 *   <li>a stack overflow, as compiled frames are smaller;
 *   <li>a race between threads, or memory use just over the limit;
 *   <li>a dialogue that blocks because both sides have filled their pipes;
 *   <li>a dependence on what outlives a run, such as interned strings, identity hash codes, the ids
 *       of threads, or files left open.
 * </ul>
 */
package gallop.warm;
