/**
 * Runs one program as a process under limits. All that differs between systems is here, behind
 * {@code Platform}; ask that, and not os.name.
 *
 * <p>Java cannot make a process group or ask for a finished child's CPU time, so small pieces stand
 * around each run. The solution sees only a few more frames at the foot of its stack.
 *
 * <ul>
 *   <li>{@code Launcher} calls main, and records an uncaught exception in any thread.
 *   <li>On Unix, supervise.sh times the run and ends its children. Only a process that leaves its
 *       group on purpose, with setsid, can outlive a run.
 *   <li>sweep.sh, or on Windows the {@code Sweeper}, cleans up even if the harness is killed.
 * </ul>
 */
package gallop.run;
