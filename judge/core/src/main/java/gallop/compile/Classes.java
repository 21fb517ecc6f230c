package gallop.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * A compiled program.
 *
 * @param entry the class that has the main method
 * @param files the class files, by internal name
 */
public record Classes(String entry, Map<String, byte[]> files) {
  public void writeTo(DataOutputStream out) throws IOException {
    out.writeUTF(entry);
    out.writeInt(files.size());
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      out.writeUTF(file.getKey());
      out.writeInt(file.getValue().length);
      out.write(file.getValue());
    }
  }

  public static Classes readFrom(DataInputStream in) throws IOException {
    String entry = in.readUTF();
    Map<String, byte[]> files = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(in.readUTF(), in.readNBytes(in.readInt()));
    }
    return new Classes(entry, files);
  }

  /** Whether any name or constant in the class files matches. */
  public boolean mentions(String pattern) {
    return files.values().stream()
        .map(bytes -> new String(bytes, ISO_8859_1))
        .anyMatch(Pattern.compile(pattern).asPredicate());
  }

  /** Makes the folder a class path for this program. */
  public void unpack(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path target = folder.resolve(file.getKey() + ".class");
      Files.createDirectories(target.getParent());
      Files.write(target, file.getValue());
    }
  }
}
