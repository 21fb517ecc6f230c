package gallop.probe;

import gallop.run.Workspace;
import gallop.verdict.CaseResult;
import gallop.watch.Observation;

/**
 * One input, with what came of the timed run and of the watched one.
 *
 * @param workspace holds the files of the result's evidence
 */
record Attempt(
    Plan plan, Plan.Sample sample, CaseResult result, Observation seen, Workspace workspace) {}
