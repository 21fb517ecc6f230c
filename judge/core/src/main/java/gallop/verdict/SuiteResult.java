package gallop.verdict;

import java.util.List;
import java.util.stream.Stream;

/**
 * How the cases of one problem went.
 *
 * @param message what kept the cases from being judged, or nothing
 * @param results one for each case that is named
 * @param notes remarks that are about no one case
 */
public record SuiteResult(
    Verdict verdict,
    String message,
    List<String> names,
    List<CaseResult> results,
    List<Note> notes) {
  public static SuiteResult notRun(Outcome why) {
    return new SuiteResult(why.verdict(), why.message(), List.of(), List.of(), List.of());
  }

  public SuiteResult withNote(Note note) {
    List<Note> more = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new SuiteResult(verdict, message, names, results, more);
  }

  public long count(Verdict wanted) {
    return results.stream().filter(one -> one.verdict() == wanted).count();
  }
}
