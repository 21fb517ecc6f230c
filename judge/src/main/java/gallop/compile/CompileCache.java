package gallop.compile;

import gallop.problem.SafeFiles;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * Remembers compiled programs by their content. A program's checksum picks one of a fixed number of
 * files, so the cache cannot grow without bound. An entry holds the whole source and a checksum of
 * itself, so a stale or damaged one is simply a miss.
 */
public final class CompileCache {
  private static final int SLOTS = 512;
  private static final int LARGEST_ENTRY = 512 * 1024;
  private static final String FORMAT = "classes 1";

  private final Path folder;

  CompileCache(Path folder) {
    this.folder = folder;
  }

  /** The cache in the private folder that bin/gallop names; without one, nothing is kept. */
  public static CompileCache ofUser() {
    String folder = System.getProperty("gallop.cache", "");
    return new CompileCache(folder.isEmpty() ? null : Path.of(folder, "classes"));
  }

  public Classes compile(Source source, int release) throws CompileException, IOException {
    if (folder == null) {
      return Javac.compile(source, release);
    }
    ByteArrayOutputStream entry = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(entry);
    out.writeUTF(FORMAT + " " + System.getProperty("java.vm.version") + " " + release);
    out.writeUTF(source.file().getFileName().toString());
    out.writeInt(source.bytes().length);
    out.write(source.bytes());
    byte[] key = entry.toByteArray();
    Path slot = folder.resolve(Long.toString(checksum(key, key.length) % SLOTS));

    Optional<Classes> cached = load(slot, key);
    if (cached.isPresent()) {
      return cached.get();
    }
    Classes classes = Javac.compile(source, release);
    classes.writeTo(out);
    out.writeLong(checksum(entry.toByteArray(), entry.size()));
    if (entry.size() <= LARGEST_ENTRY) {
      store(slot, entry.toByteArray());
    }
    return classes;
  }

  private static Optional<Classes> load(Path slot, byte[] key) {
    try (InputStream in = new FileInputStream(slot.toFile())) {
      byte[] entry = in.readNBytes(LARGEST_ENTRY);
      int end = entry.length - Long.BYTES;
      if (end < key.length
          || !Arrays.equals(entry, 0, key.length, key, 0, key.length)
          || ByteBuffer.wrap(entry).getLong(end) != checksum(entry, end)) {
        return Optional.empty();
      }
      return Optional.of(
          Classes.readFrom(new DataInputStream(new ByteArrayInputStream(entry, key.length, end))));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private void store(Path slot, byte[] entry) {
    try {
      Files.createDirectories(folder, SafeFiles.OWNER_ONLY);
      Files.write(slot, entry);
    } catch (IOException e) {
      // A full or read-only cache only makes the next run slower.
    }
  }

  private static long checksum(byte[] bytes, int length) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, length);
    return crc.getValue();
  }
}
