package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;

/**
 * Remembers compiled programs by their content. A program's checksum picks one of a fixed number of
 * files, so the cache cannot grow without bound. An entry holds its whole sources and a checksum of
 * itself, so a stale or damaged one is simply a miss.
 */
public final class CompileCache {
  private static final int SLOTS = 512;
  private static final int LARGEST_ENTRY = 512 * 1024;
  private static final String FORMAT = "classes 4";

  private final Path folder;

  CompileCache(Path folder) {
    this.folder = folder;
  }

  /** The cache in the private folder that bin/gallop names; without one, nothing is kept. */
  public static CompileCache ofUser() {
    String folder = System.getProperty("gallop.cache", "");
    return new CompileCache(folder.isEmpty() ? null : Path.of(folder, "classes"));
  }

  /** Compiles one file alone. */
  public Classes compile(Source source, int release) throws IOException {
    return compile(List.of(Unit.alone(source)), release).classes();
  }

  Build compile(List<Unit> units, int release) throws IOException {
    if (folder == null) {
      return Javac.compile(units, release);
    }
    ByteArrayOutputStream entry = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(entry);
    Source start = units.get(0).source();
    out.writeUTF(FORMAT + " " + System.getProperty("java.vm.version") + " " + release);
    out.writeUTF(start.isSubmission() + " " + start.liesInItsPackage());
    out.writeInt(units.size());
    for (Unit unit : units) {
      out.writeUTF(unit.source().file().getFileName() + " " + unit.classes());
      byte[] text = unit.text().getBytes(UTF_8);
      out.writeInt(text.length);
      out.write(text);
    }
    byte[] key = entry.toByteArray();
    Path slot = folder.resolve(Long.toString(checksum(key, key.length) % SLOTS));

    Optional<DataInputStream> cached = load(slot, key);
    if (cached.isPresent()) {
      return read(cached.get(), units);
    }
    Build build = Javac.compile(units, release);
    build.classes().writeTo(out);
    for (Unit origin : build.origins().values()) {
      out.writeInt(units.indexOf(origin));
    }
    store(slot, entry);
    return build;
  }

  private static Build read(DataInputStream in, List<Unit> units) throws IOException {
    Classes classes = Classes.readFrom(in);
    Map<String, Unit> origins = new TreeMap<>();
    for (String name : classes.files().keySet()) {
      origins.put(name, units.get(in.readInt()));
    }
    return new Build(classes, units.get(0), origins);
  }

  private static Optional<DataInputStream> load(Path slot, byte[] key) {
    try (InputStream in = new FileInputStream(slot.toFile())) {
      byte[] entry = in.readNBytes(LARGEST_ENTRY);
      int end = entry.length - Long.BYTES;
      if (end < key.length
          || !Arrays.equals(entry, 0, key.length, key, 0, key.length)
          || ByteBuffer.wrap(entry).getLong(end) != checksum(entry, end)) {
        return Optional.empty();
      }
      return Optional.of(new DataInputStream(new ByteArrayInputStream(entry, key.length, end)));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private void store(Path slot, ByteArrayOutputStream entry) {
    try {
      new DataOutputStream(entry).writeLong(checksum(entry.toByteArray(), entry.size()));
      if (entry.size() <= LARGEST_ENTRY) {
        Files.createDirectories(folder, SafeFiles.ownerOnly());
        Files.write(slot, entry.toByteArray());
      }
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
