package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import gallop.testing.Folder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompileCacheTest {
  @TempDir Path temp;

  private static Source source(String body) {
    return new Source(Path.of("Main.java"), Folder.program("Main", body).getBytes(UTF_8));
  }

  private static byte[] main(Classes classes) {
    return classes.files().get("Main");
  }

  @Test
  void anEntryIsUsedUntilItIsDamagedAndThenMadeAgain() throws Exception {
    CompileCache cache = new CompileCache(temp.resolve("cache"));
    byte[] compiled = main(cache.compile(source(""), 17));
    Path entry = temp.resolve("cache").toFile().listFiles()[0].toPath();
    assertEquals(
        "rwx------",
        PosixFilePermissions.toString(Files.getPosixFilePermissions(entry.getParent())));

    Files.setLastModifiedTime(entry, FileTime.fromMillis(0));
    assertArrayEquals(compiled, main(cache.compile(source(""), 17)));
    assertEquals(0, Files.getLastModifiedTime(entry).toMillis());

    byte[] sound = Files.readAllBytes(entry);
    byte[] flipped = sound.clone();
    flipped[flipped.length - 50] ^= 1;
    for (byte[] damaged : List.of(flipped, Arrays.copyOf(sound, 300), new byte[0])) {
      Files.write(entry, damaged);
      assertArrayEquals(compiled, main(cache.compile(source(""), 17)));
      assertArrayEquals(sound, Files.readAllBytes(entry));
    }
  }

  @Test
  void contentAndReleaseAreTheKey() throws Exception {
    CompileCache cache = new CompileCache(temp);
    assertFalse(
        Arrays.equals(
            main(cache.compile(source("out.print(1);"), 17)),
            main(cache.compile(source("out.print(2);"), 17))));
    cache.compile(source("var x = 1;"), 17);
    assertThrows(CompileException.class, () -> cache.compile(source("var x = 1;"), 8));
  }

  @Test
  void aCacheThatCannotBeWrittenIsOnlySlower() throws Exception {
    assertEquals(
        "Main",
        new CompileCache(Files.createFile(temp.resolve("file"))).compile(source(""), 17).entry());
  }
}
