package gallop.cli;

import gallop.compile.Source;
import gallop.problem.Cases;
import java.io.File;
import java.io.FileFilter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.monitor.FileAlterationListenerAdaptor;
import org.apache.commons.io.monitor.FileAlterationObserver;

/**
 * Waits for a save. It polls by path, so it also sees an editor that saves by renaming. On macOS
 * that is quicker than the JDK's own watcher.
 */
final class FileWatcher extends FileAlterationListenerAdaptor {
  private static final long POLL_MS = 15;

  private final List<FileAlterationObserver> observers = new ArrayList<>();
  private final Set<Path> sourceFolders = new HashSet<>();
  private final Set<File> changed = new HashSet<>();
  private Set<File> changedInLastRun = Set.of();

  /** Watches these files, and all that is under these folders. */
  FileWatcher(List<Path> paths) throws IOException {
    for (Path path : paths) {
      Path absolute = path.toAbsolutePath().normalize();
      observe(absolute.getParent(), file -> file.toPath().startsWith(absolute));
    }
  }

  /** Watches the Java files of these folders too. */
  void addSources(Set<Path> folders) throws IOException {
    for (Path folder : folders) {
      if (sourceFolders.add(folder)) {
        observe(folder.toAbsolutePath(), file -> file.getName().endsWith(".java"));
      }
    }
  }

  private void observe(Path folder, FileFilter wanted) throws IOException {
    FileAlterationObserver observer =
        FileAlterationObserver.builder()
            .setPath(folder)
            .setFileFilter(file -> wanted.accept(file) && !Cases.isLitter(file.getName()))
            .get();
    observer.checkAndNotify();
    observer.addListener(this);
    observers.add(observer);
  }

  /** Call it when a run has ended. Returns whether something was saved while that ran. */
  boolean sawSave() {
    Set<File> inThisRun = poll();
    boolean saved = inThisRun.stream().anyMatch(this::isTheUsers);
    changedInLastRun = inThisRun;
    return saved;
  }

  /**
   * Tells the user's saves from what a helper's command writes. Such a file is either no source and
   * no case, or it changes in every run.
   */
  private boolean isTheUsers(File file) {
    String name = file.getName();
    return name.endsWith(".java")
        || (!changedInLastRun.contains(file)
            && (Source.isInOtherLanguage(file.toPath())
                || name.matches(".*\\.(properties|spec|in|ans)")));
  }

  /** Returns once there has been a change, and then a moment of quiet. */
  void awaitChange(boolean seen) throws InterruptedException {
    while (true) {
      long start = System.nanoTime();
      if (!poll().isEmpty()) {
        seen = true;
      } else if (seen) {
        return;
      }
      // A folder of thousands of cases is looked at less often.
      Thread.sleep(Math.max(POLL_MS, 4 * (System.nanoTime() - start) / 1_000_000));
    }
  }

  private Set<File> poll() {
    changed.clear();
    observers.forEach(FileAlterationObserver::checkAndNotify);
    return Set.copyOf(changed);
  }

  @Override
  public void onFileChange(File file) {
    changed.add(file);
  }

  @Override
  public void onFileCreate(File file) {
    changed.add(file);
  }

  @Override
  public void onFileDelete(File file) {
    changed.add(file);
  }
}
