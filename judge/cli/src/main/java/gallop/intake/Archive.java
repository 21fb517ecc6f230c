package gallop.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Cases;
import gallop.problem.Content;
import gallop.problem.SetupException;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;

/** Unpacks a zip, and refuses one that is too large, damaged, or reaches outside itself. */
final class Archive {
  private static final long MOST_BYTES = 1L << 30;
  private static final int LONGEST_LINK = 4096;
  // Archives that are no zips, each under a pattern for its first bytes.
  private static final Map<String, String> OTHER_KINDS =
      Map.of(
          "Rar!", "a RAR archive",
          "7z\\xBC", "a 7z archive",
          "\\x1F\\x8B", "a tar.gz or another gzip file",
          "\\xFD7zXZ", "a tar.xz or another XZ file",
          "BZh", "a tar.bz2 or another bzip2 file",
          ".{257}ustar", "a tar archive");

  private Archive() {}

  static void unpack(Path file, Path target, Consumer<String> notes) throws IOException {
    try (ZipFile zip = open(file)) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (entries.size() > Cases.MOST_FILES) {
        throw new SetupException(
            file, "holds more than " + Cases.MOST_FILES + " files; import a part of it");
      }
      refuseIfTooLarge(
          file,
          entries.stream()
              .mapToLong(e -> Math.min(Math.max(0, e.getSize()), MOST_BYTES + 1))
              .sum());
      Files.createDirectories(target);
      Map<Path, String> links = new LinkedHashMap<>();
      for (ZipArchiveEntry entry : entries) {
        refuseIfUnreadable(file, entry);
        Path path = place(entry, target);
        Files.createDirectories(entry.isDirectory() ? path : path.getParent());
        if (entry.isUnixSymlink() && entry.getSize() <= LONGEST_LINK) {
          copy(zip, entry, path);
          links.put(path, new String(Files.readAllBytes(path), UTF_8));
        } else if (!entry.isDirectory()) {
          copy(zip, entry, path);
        }
      }
      link(links, target.toRealPath(), notes);
    } catch (FileAlreadyExistsException e) {
      throw unsound(file, "it has two of " + target.relativize(Path.of(e.getFile())));
    } catch (ZipException | EOFException e) {
      throw unsound(file, e.getMessage());
    }
  }

  private static ZipFile open(Path file) throws IOException {
    Files.newInputStream(file).close(); // Names the cause if the file cannot be read at all.
    try {
      return ZipFile.builder().setPath(file).get();
    } catch (IOException e) {
      String start = new String(Content.of(file).slice(0, 262), ISO_8859_1);
      for (Map.Entry<String, String> kind : OTHER_KINDS.entrySet()) {
        if (start.matches("(?s)" + kind.getKey() + ".*")) {
          throw unreadable(file, kind.getValue() + ", not a zip");
        }
      }
      throw unsound(file, "it has no list of files");
    }
  }

  private static void refuseIfUnreadable(Path file, ZipArchiveEntry entry) {
    ZipMethod method = ZipMethod.getMethodByCode(entry.getMethod());
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw unreadable(file, "a zip with a password");
    } else if (method == null || method.getCode() > ZipMethod.BZIP2.getCode()) {
      // Commons Compress needs further libraries for the methods that came after bzip2.
      throw unreadable(
          file, "a zip compressed with " + (method == null ? "a rare method" : method));
    }
  }

  private static SetupException unreadable(Path file, String kind) {
    return new SetupException(file, "is " + kind + "; unpack it yourself and import the folder");
  }

  private static SetupException unsound(Path file, String cause) {
    return unreadable(file, "not a sound zip (" + cause + ")");
  }

  static void refuseIfTooLarge(Path source, long bytes) {
    if (bytes > MOST_BYTES) {
      throw new SetupException(
          source, "holds more than 1 GB; unpack it, and name that folder with 'test --cases'");
    }
  }

  private static Path place(ZipArchiveEntry entry, Path target) throws ZipException {
    // A ? stands for a byte that is not UTF-8. The format's own code page keeps such names apart.
    String name =
        entry.getName().contains("?")
            ? new String(entry.getRawName(), Charset.forName("IBM437"))
            : entry.getName();
    String[] parts = StringUtils.split(name, "/\\");
    if (List.of(parts).contains("..")) {
      throw new ZipException(name + " points outside it");
    }
    return Path.of(
        target.toString(),
        Stream.of(parts)
            .filter(part -> !part.equals("."))
            .map(Names::legal)
            .toArray(String[]::new));
  }

  /** The stated size is only a claim, so the entry is never read far past it. */
  private static void copy(ZipFile zip, ZipArchiveEntry entry, Path path) throws IOException {
    try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        OutputStream out = Files.newOutputStream(path, StandardOpenOption.CREATE_NEW)) {
      long size = IOUtils.copyLarge(in, out, 0, Math.max(0, entry.getSize()) + 1);
      if (size != entry.getSize() || in.getChecksum().getValue() != entry.getCrc()) {
        throw new ZipException(entry.getName() + " is damaged");
      }
    }
  }

  /** Links are made last, so nothing is written through one. */
  private static void link(Map<Path, String> links, Path root, Consumer<String> notes)
      throws IOException {
    List<Path> made = new ArrayList<>();
    for (Map.Entry<Path, String> link : links.entrySet()) {
      Files.delete(link.getKey());
      try {
        made.add(Files.createSymbolicLink(link.getKey(), Path.of(link.getValue())));
      } catch (FileSystemException e) {
        // On Windows that takes a right which few users have.
        notes.accept(
            link.getKey() + ": skipped, as no link can be made here; it is " + link.getValue());
      }
    }
    for (Path link : made) {
      if (!Files.exists(link) || !link.toRealPath().startsWith(root)) {
        Files.deleteIfExists(link);
        notes.accept(
            link + ": skipped, as it links to " + links.get(link) + ", which is not in the zip");
      }
    }
  }
}
