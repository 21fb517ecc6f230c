package gallop.search;

import gallop.run.Workspace;
import gallop.trial.Trial;
import java.io.IOException;

/** One way to tell that a solution is wrong. A trial goes through a list of them. */
public interface Oracle {
  /** Returns the trial with whatever this oracle has found. Any thread may call this. */
  Trial examine(Trial trial, Workspace workspace) throws IOException, InterruptedException;
}
