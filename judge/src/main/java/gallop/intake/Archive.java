package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Cases;
import gallop.problem.SetupException;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Opens a zip as a folder, after making sure that it is sound. Nothing is unpacked to the disk. */
final class Archive {
  static final long MOST_BYTES = 1L << 30;

  private Archive() {}

  static FileSystem open(Path file) throws IOException {
    try {
      try {
        return open(file, UTF_8);
      } catch (ZipException | IllegalArgumentException e) {
        // Old archivers write names in the desktop's code page; the format's own reads any bytes.
        return open(file, Charset.forName("IBM437"));
      }
    } catch (ZipException | EOFException e) {
      throw new SetupException(
          file,
          "is not a sound zip (" + e.getMessage() + "); unpack it yourself and import the folder");
    }
  }

  private static FileSystem open(Path file, Charset names) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile(), names)) {
      if (zip.size() > Cases.MOST_FILES) {
        throw new SetupException(
            file, "holds more than " + Cases.MOST_FILES + " files; import a part of it");
      }
      refuseIfTooLarge(
          file,
          zip.stream()
              .mapToLong(entry -> Math.min(Math.max(0, entry.getSize()), MOST_BYTES + 1))
              .sum());
      for (ZipEntry entry : Collections.list(zip.entries())) {
        verify(zip, entry);
      }
    }
    return FileSystems.newFileSystem(file, Map.of("encoding", names.name()));
  }

  static void refuseIfTooLarge(Path source, long bytes) {
    if (bytes > MOST_BYTES) {
      throw new SetupException(
          source,
          "holds more than 1 GB; judge its unpacked folder where it lies, with 'test --cases'");
    }
  }

  /** The stated sizes are only a claim, so each entry is read, but never past its claim. */
  private static void verify(ZipFile zip, ZipEntry entry) throws IOException {
    if (Arrays.asList(entry.getName().split("[/\\\\]", -1)).contains("..")) {
      throw new ZipException(entry.getName() + " points outside it");
    }
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      long size =
          IOUtils.copyLarge(
              in, OutputStream.nullOutputStream(), 0, Math.max(0, entry.getSize()) + 1);
      if (size != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " is damaged");
      }
    }
  }
}
