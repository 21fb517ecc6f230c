package gallop.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatcherTest {
  @Test
  void whatAHelperWritesDuringARunIsNoSave(@TempDir Path temp) throws IOException {
    Folder folder = Folder.empty(temp).with("tests/brute.c", "");
    FileWatcher watcher = new FileWatcher(List.of(folder.file("Main.java"), folder.file("tests")));
    folder.with("tests/brute", "1").with("tests/a.out", "1").with("tests/__pycache__/b.pyc", "1");
    assertFalse(watcher.sawSave());
    folder.with("tests/brute.c", "edited");
    assertTrue(watcher.sawSave());
    folder.with("tests/brute.c", "and written again in the next run");
    assertFalse(watcher.sawSave());
    for (String body : List.of("a", "bb")) {
      folder.solution(body);
      assertTrue(watcher.sawSave());
    }
  }
}
