package gallop.submit;

import gallop.compile.CompileException;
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
import java.util.TreeMap;

/** The copies of the user's own classes below a file's marker line. Their originals may change. */
record Copies(Source source, Problem problem) {
  /** The files of which it holds a copy. A library that is not there leaves the copies to stand. */
  List<Unit> originals() throws CompileException, IOException {
    MarkedSource marked = MarkedSource.split(source.decoded());
    if (marked.marker().isEmpty()) {
      return List.of();
    }
    try {
      Map<String, String> copies = classes(marked);
      return new SourcePath(problem, source)
          .reach(source.withoutBundle()).stream()
              .filter(unit -> !unit.isKits())
              .filter(unit -> !Collections.disjoint(unit.classes(), copies.keySet()))
              .toList();
    } catch (SetupException e) {
      return List.of();
    }
  }

  /** Those of them whose code has changed since it was copied. */
  List<Unit> changed() throws CompileException, IOException {
    List<Unit> originals = originals();
    if (originals.isEmpty()) {
      return originals;
    }
    MarkedSource held = MarkedSource.split(source.decoded());
    MarkedSource fresh;
    try {
      Source bundled =
          MergingBundler.bundle(source.withoutBundle(), problem, held.isTrimmed()).source();
      fresh = MarkedSource.split(bundled.decoded());
    } catch (SetupException e) {
      return originals;
    }
    // With the same checksum the originals are as they were, and an edit of a copy is the newer.
    if (fresh.marker().equals(held.marker())) {
      return List.of();
    }
    Map<String, String> before = classes(held);
    Map<String, String> now = classes(fresh);
    return originals.stream()
        .filter(
            unit ->
                unit.classes().stream()
                    .anyMatch(name -> !Objects.equals(before.get(name), now.get(name))))
        .toList();
  }

  /** Each class below the marker as javac prints it, which leaves out comments and layout. */
  private Map<String, String> classes(MarkedSource marked) throws IOException {
    Map<String, String> classes = new TreeMap<>();
    new Syntax(source.file(), marked.below())
        .topLevelClasses()
        .forEach(type -> classes.put(type.getSimpleName().toString(), type.toString()));
    return classes;
  }
}
