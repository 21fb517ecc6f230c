package gallop.warm;

import gallop.problem.Content;
import gallop.run.NamedFiles;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of a program's warm runs: a checker's three, or those that replace the standard
 * streams. They are in memory if it opens them only through {@link StandInFiles}, else on the disk.
 */
final class WarmFiles implements Streams {
  private static final Path HERE = Path.of("").toAbsolutePath();

  final Streams standard;
  private final NamedFiles names;
  private final boolean inMemory;
  private final boolean mayWrite;
  private final Optional<Path> outputFile;
  private final Map<Path, Content> offered = new HashMap<>();
  private volatile Optional<Descriptors.Sink> written = Optional.empty();
  private long limit;

  WarmFiles(Streams standard, NamedFiles names, boolean inMemory, boolean mayWrite) {
    this.standard = standard;
    this.names = names;
    this.inMemory = inMemory;
    this.mayWrite = mayWrite;
    outputFile = names.output().map(HERE::resolve);
  }

  /** Returns a path at which the next run finds the content. */
  Path offer(Content content, Path spare) throws IOException {
    if (!inMemory) {
      return content.asFile(spare);
    }
    offered.put(resolve(spare), content);
    return spare;
  }

  private static Path resolve(Path path) {
    return HERE.resolve(path).normalize();
  }

  InputStream read(File file) throws IOException {
    Path path = resolve(file.toPath());
    if (offered.containsKey(path)) {
      return new Descriptors.Source(offered.get(path).open());
    } else if (written.isPresent() && path.equals(outputFile.orElseThrow())) {
      Hooks.giveUp("reads its own " + file);
    }
    return new FileInputStream(file);
  }

  OutputStream write(File file, boolean append) throws IOException {
    Path path = resolve(file.toPath());
    if (written.isEmpty() && outputFile.equals(Optional.of(path))) {
      Descriptors.Sink sink = new Descriptors.Sink();
      sink.open(limit);
      written = Optional.of(sink);
      return sink;
    } else if (!mayWrite || offered.containsKey(path)) {
      Hooks.giveUp("writes the file " + file + (written.isPresent() ? " too" : ""));
    }
    return new FileOutputStream(file, append);
  }

  @Override
  public void install(Content input, long outputLimit) throws IOException {
    limit = outputLimit;
    if (names.input().isPresent()) {
      offer(Content.of(input.bytes()), Path.of(names.input().get()));
    }
    standard.install(names.input().isPresent() && names.strict() ? Content.EMPTY : input, limit);
  }

  private boolean hasOutputFile() {
    return inMemory ? written.isPresent() : outputFile.filter(Files::isRegularFile).isPresent();
  }

  /** A flood counts on stdout too, though the output be elsewhere. */
  @Override
  public long printed() {
    long onStdout = standard.printed();
    if (outputFile.isEmpty() || onStdout > limit) {
      return onStdout;
    } else if (hasOutputFile()) {
      return inMemory ? written.orElseThrow().size() : outputFile.get().toFile().length();
    }
    return names.strict() ? 0 : onStdout;
  }

  @Override
  public Content collect(long length) throws IOException {
    Content output = standard.collect(length);
    if (hasOutputFile()) {
      output =
          inMemory
              ? written.orElseThrow().first(length)
              : Content.of(Content.of(outputFile.orElseThrow()).slice(0, (int) length));
    }
    offered.clear();
    written = Optional.empty();
    if (!inMemory) {
      names.input().ifPresent(name -> new File(name).delete());
      names.output().ifPresent(name -> new File(name).delete());
    }
    return output;
  }

  /** Asked after a run. Where a program may write its output file, it can write any. */
  boolean leftAnother() {
    // Windows keeps an input that was left open, and the next one is written over it.
    return !inMemory
        && outputFile.isPresent()
        && Stream.of(HERE.toFile().list())
            .anyMatch(name -> !names.input().equals(Optional.of(name)));
  }
}
