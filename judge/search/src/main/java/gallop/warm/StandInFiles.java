package gallop.warm;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.charset.Charset;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Take the place of the JDK's classes of the same names, and open what the run holds in memory. A
 * constructor's first argument is a name, a File or a FileDescriptor.
 */
public final class StandInFiles {
  private StandInFiles() {}

  private static InputStream input(Object file) throws IOException {
    WarmFiles files = WarmRun.current().files;
    if (!(file instanceof FileDescriptor descriptor)) {
      return files.read(new File(file.toString()));
    } else if (!descriptor.equals(FileDescriptor.in)) {
      Hooks.giveUp("reads from its output");
    }
    return ((MemoryStreams) files.standard).stdin();
  }

  /** Also what a PrintWriter or a PrintStream is given in place of a file. */
  public static OutputStream output(Object file) throws IOException {
    return output(file, false);
  }

  private static OutputStream output(Object file, boolean append) throws IOException {
    WarmRun run = WarmRun.current();
    if (!(file instanceof FileDescriptor descriptor)) {
      return run.files.write(new File(file.toString()), append);
    }
    return descriptor.equals(FileDescriptor.out)
        ? ((MemoryStreams) run.files.standard).stdout()
        : CloseShieldOutputStream.wrap(run.stderr);
  }

  /** What a Scanner is given in place of a file. It would read that through a channel too. */
  public static ReadableByteChannel channel(Object file) throws IOException {
    return Channels.newChannel(input(file));
  }

  public static class FileInputStream extends FilterInputStream {
    public FileInputStream(Object file) throws IOException {
      super(input(file));
    }
  }

  public static class FileReader extends InputStreamReader {
    public FileReader(Object file) throws IOException {
      super(input(file), Charset.defaultCharset());
    }
  }

  public static class FileOutputStream extends ProxyOutputStream {
    public FileOutputStream(Object file) throws IOException {
      this(file, false);
    }

    public FileOutputStream(Object file, boolean append) throws IOException {
      super(output(file, append));
    }
  }

  public static class FileWriter extends OutputStreamWriter {
    public FileWriter(Object file) throws IOException {
      this(file, false);
    }

    public FileWriter(Object file, boolean append) throws IOException {
      super(output(file, append), Charset.defaultCharset());
    }
  }
}
