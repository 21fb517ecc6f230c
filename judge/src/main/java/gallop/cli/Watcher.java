package gallop.cli;

import gallop.problem.Cases;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.monitor.FileAlterationListenerAdaptor;
import org.apache.commons.io.monitor.FileAlterationObserver;

/**
 * Waits for a save. It polls by path, which sees an editor's save by renaming like any other, and
 * which is quicker than the JDK's own watcher on macOS.
 */
final class Watcher extends FileAlterationListenerAdaptor {
  private static final long POLL_MS = 15;

  private final List<FileAlterationObserver> observers = new ArrayList<>();

  private boolean changed;

  /** Watches these files, and all that is under these folders. */
  Watcher(List<Path> paths) throws IOException {

    for (Path path : paths) {
      Path absolute = path.toAbsolutePath().normalize();
      FileAlterationObserver observer =
          FileAlterationObserver.builder()
              .setPath(absolute.getParent())
              .setFileFilter(
                  file -> file.toPath().startsWith(absolute) && !Cases.isLitter(file.getName()))
              .get();
      observer.checkAndNotify();
      observer.addListener(this);
      observers.add(observer);
    }
  }

  /** Returns once there has been a change, and then a moment of quiet. */
  void awaitChange() throws InterruptedException {
    boolean seen = false;
    do {
      seen |= changed;
      changed = false;
      long start = System.nanoTime();
      observers.forEach(FileAlterationObserver::checkAndNotify);
      if (changed || !seen) {
        // A folder of thousands of cases is looked at less often.
        Thread.sleep(Math.max(POLL_MS, 4 * (System.nanoTime() - start) / 1_000_000));
      }
    } while (changed || !seen);
  }

  @Override
  public void onFileChange(File file) {
    changed = true;
  }

  @Override
  public void onFileCreate(File file) {
    changed = true;
  }

  @Override
  public void onFileDelete(File file) {
    changed = true;
  }
}
