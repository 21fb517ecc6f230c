package gallop.submit;

import gallop.compile.MarkedSource;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.compile.Unit;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Compares the copies of the user's classes below a file's marker line with their originals. */
record BundledCopies(Source source, Problem problem) {
  /** The files of which it holds a copy. If the library's folder is gone, there are none. */
  List<Unit> originals() throws IOException {
    Map<String, String> copies = classesIn(source);
    if (copies.isEmpty()) {
      return List.of();
    }
    try {
      return new SourcePath(problem, source)
          .dependencies(Splice.withoutBundle(source)).stream()
              .filter(unit -> !unit.isKits())
              .filter(unit -> !Collections.disjoint(unit.classes(), copies.keySet()))
              .toList();
    } catch (SetupException e) {
      return List.of();
    }
  }

  /** The originals whose code has changed since it was copied. */
  List<Unit> changed() throws IOException {
    List<Unit> originals = originals();
    if (originals.isEmpty()) {
      return originals;
    }
    MarkedSource held = MarkedSource.split(source.decoded());
    Source fresh;
    try {
      fresh = new Bundler(Splice.withoutBundle(source)).bundle(problem, held.isTrimmed()).source();
    } catch (SetupException e) {
      return originals;
    }
    // The same checksum means that no original has changed, so any difference is an edited copy.
    if (MarkedSource.split(fresh.decoded()).marker().equals(held.marker())) {
      return List.of();
    }
    Map<String, String> before = classesIn(source);
    Map<String, String> now = classesIn(fresh);
    return originals.stream()
        .filter(
            unit ->
                unit.classes().stream()
                    .anyMatch(name -> !Objects.equals(before.get(name), now.get(name))))
        .toList();
  }

  static Map<String, String> classesIn(Source source) throws IOException {
    return new Syntax(source.file(), MarkedSource.split(source.decoded()).below()).classesByName();
  }
}
