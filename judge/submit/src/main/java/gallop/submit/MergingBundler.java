package gallop.submit;

import gallop.compile.Build;
import gallop.compile.Compilation;
import gallop.compile.CompileException;
import gallop.compile.Source;
import gallop.compile.SourcePath;
import gallop.compile.Unit;
import gallop.problem.Problem;
import gallop.problem.SetupException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Bundles what takes a compiler to find: the user's own classes, and only the members in use. */
public final class MergingBundler {
  private MergingBundler() {}

  public static Bundler.Result bundle(Source source, Problem problem, boolean trims)
      throws IOException {
    Bundler bundler = new Bundler(source);
    SourcePath path = new SourcePath(problem, source);
    List<Unit> files = bundler.usersFiles(source, path);
    Bundler.Result whole = bundler.withKit(source);
    bundler.requireOriginals(source.file());
    if (!trims && files.isEmpty()) {
      return whole;
    }
    try (Compilation program = Merger.analyze(whole.source(), path, problem.settings())) {
      Merger merger = new Merger(program, program.entry().getSimpleName().toString(), trims, true);
      if (!trims && merger.others().isEmpty()) {
        return whole;
      } else if (!merger.leavesOwnCodeAlone()) {
        throw new SetupException(
            source.file(),
            "bundling cannot add a class of another package, as your own code would have to change; 'check --output' makes such a file");
      }
      String classes =
          Submission.text(Merger.join(List.of(merger.usersLines(), merger.kitsLines())));
      Source bundled = bundler.with(source.file(), merger.importsOfLibrary(), classes, trims);
      requireSameMeaning(merger, bundled);
      return new Bundler.Result(bundled, new TreeSet<>(merger.libraryClasses()), Optional.empty());
    } catch (CompileException e) {
      // A file nearby may merely share its name with a class of the kit.
      String passed =
          source.file()
              + " does not compile with "
              + Build.list(files)
              + ", so it holds the kit's classes alone";
      Optional<Bundler.Result> kits =
          trims ? Optional.empty() : Bundler.withKitAlone(source, passed);
      if (kits.isPresent()) {
        return kits.get();
      }
      throw new SetupException(
          source.file(),
          "it does not compile, so what it uses is not known; mend it ('test' shows how), then bundle");
    }
  }

  private static void requireSameMeaning(Merger merger, Source bundled) throws IOException {
    try {
      merger.requireSameMeaning(bundled);
    } catch (CompileException e) {
      throw new SetupException(bundled.file(), "was not changed, as " + e.getMessage());
    }
  }
}
