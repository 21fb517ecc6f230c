package gallop.output;

import gallop.problem.Case;
import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.Tidier;
import gallop.run.Programs;
import gallop.run.Workspace;
import gallop.spec.Spec;
import gallop.verdict.CaseResult;
import gallop.verdict.Cause;
import gallop.verdict.Judge;
import gallop.verdict.Outcome;
import gallop.verdict.Verdict;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Looks at an output that no answer and no checker has judged. It must have the {@link UsualForm},
 * and show no {@link Leftovers}.
 *
 * @param triesApart whether each sub-test has an answer of its own, and only one
 */
public record Plausibility(Optional<Spec> spec, UsualForm usual, boolean triesApart) {
  private static final int MOST_SAMPLES = 20;
  private static final int SAMPLES_TRIED_APART = 3;
  private static final int SAMPLE_BYTES = 4096;

  /** Learns from the smallest cases. */
  public static Plausibility of(Programs programs, Judge judge, Optional<Spec> spec)
      throws IOException, InterruptedException {
    if (programs.problem().has(Role.CHECKER) || programs.problem().has(Role.INTERACTOR)) {
      // Then several outputs may be right, and they need not look like the answer files.
      return new Plausibility(spec, new UsualForm(List.of()), false);
    }
    boolean triesApart = spec.filter(Spec::hasSubTests).isPresent();
    List<UsualForm.Sample> samples = new ArrayList<>();
    List<Case> cases = Cases.find(programs.problem().tests()).answeredSmallestFirst();
    for (Case next : cases.subList(0, Math.min(MOST_SAMPLES, cases.size()))) {
      samples.add(new UsualForm.Sample(start(next.input()), start(next.answer().orElseThrow())));
      if (triesApart && samples.size() <= SAMPLES_TRIED_APART) {
        triesApart = !needsCompany(next, spec.get(), judge, programs);
      }
    }
    return new Plausibility(spec, new UsualForm(samples), triesApart);
  }

  private static String start(Path file) throws IOException {
    Content start = Content.of(Content.of(file).slice(0, SAMPLE_BYTES));
    return Tidier.tidy(start, Content.EMPTY, () -> null, note -> {}).head();
  }

  /** If a right output changes when the rows are taken apart, they are a list and no sub-tests. */
  private static boolean needsCompany(Case sample, Spec spec, Judge judge, Programs programs)
      throws IOException, InterruptedException {
    try (Workspace workspace = programs.scratch().newWorkspace()) {
      CaseResult result = judge.judge(Content.of(sample.input()), sample.readAnswer(), workspace);
      return result.verdict() == Verdict.AC
          && new Leftovers(spec, judge, workspace).fault(result.evidence()).isPresent();
    }
  }

  /** Turns the result into a WA if its output gives itself away. */
  public CaseResult review(CaseResult result, Judge judge, Workspace workspace)
      throws IOException, InterruptedException {
    CaseResult.Evidence seen = result.evidence();
    if (!OutputRules.isStanding(result)
        || result.verdict() == Verdict.AC
        || seen.answer().isPresent()) {
      return result;
    }
    Optional<Outcome> fault =
        oddity(seen.input(), seen.output().orElseThrow(), judge)
            .map(message -> new Outcome(Verdict.WA, message, Cause.Plain.BAD_FORM));
    if (fault.isEmpty() && triesApart) {
      fault = new Leftovers(spec.orElseThrow(), judge, workspace).fault(seen);
    }
    return fault.map(result::with).orElse(result);
  }

  private Optional<String> oddity(Content input, Content output, Judge judge) throws IOException {
    // Among several kinds of line, those that ask for something may all be missing.
    if (output.size() < SAMPLE_BYTES
        && output.head().isBlank()
        && spec.filter(Spec::hasKindsOfLine).isEmpty()
        && usual.asksForSomething(input.head())) {
      return Optional.of("nothing was printed, though the smallest cases all have an answer");
    }
    return usual.strayToken(input, output, judge.settings().comparison().ignoreCase());
  }

  /** For a worker, which has the spec already. */
  public void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(usual.samples.size());
    for (UsualForm.Sample sample : usual.samples) {
      out.writeUTF(sample.input());
      out.writeUTF(sample.answer());
    }
    out.writeBoolean(triesApart);
  }

  public static Plausibility readFrom(DataInputStream in, Optional<Spec> spec) throws IOException {
    List<UsualForm.Sample> samples = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      samples.add(new UsualForm.Sample(in.readUTF(), in.readUTF()));
    }
    return new Plausibility(spec, new UsualForm(samples), in.readBoolean());
  }
}
