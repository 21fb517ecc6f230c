package gallop.warm;

import gallop.problem.Content;
import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Streams on real files, so that whatever a program builds on a FileDescriptor simply works. */
final class FileStreams implements Streams {
  private final Path inputFile;
  private final Path outputFile;
  private FileInputStream in;
  private FileOutputStream out;
  private FileOutputStream err;

  /** The files' names begin with the given path. */
  FileStreams(Path stem) {
    inputFile = Path.of(stem + ".in");
    outputFile = Path.of(stem + ".out");
  }

  @Override
  public void install(Content input, long outputLimit) throws IOException {
    in = new FileInputStream(Files.write(inputFile, input.bytes()).toFile());
    out = new FileOutputStream(outputFile.toFile());
    err = new FileOutputStream(ProcessBuilder.Redirect.DISCARD.file());
    System.setIn(new BufferedInputStream(in));
    System.setOut(Streams.likeSystemOut(out));
  }

  FileDescriptor in() throws IOException {
    return in.getFD();
  }

  FileDescriptor out() throws IOException {
    return out.getFD();
  }

  FileDescriptor err() throws IOException {
    return err.getFD();
  }

  @Override
  public long printed() {
    return outputFile.toFile().length();
  }

  @Override
  public Content collect(long length) throws IOException {
    // Closing through the descriptor reaches the program's own streams, which must not flush now.
    IOUtils.closeQuietly(in, out, err);
    try (InputStream written = Files.newInputStream(outputFile)) {
      return Content.of(written.readNBytes((int) length));
    } finally {
      // Some file systems go to the disk when a file is truncated, but not when it is deleted.
      Files.delete(inputFile);
      Files.delete(outputFile);
    }
  }
}
