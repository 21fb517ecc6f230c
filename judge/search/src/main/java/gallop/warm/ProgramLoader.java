package gallop.warm;

import gallop.compile.Classes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Loads one program's classes, and knows which of them the current run has initialised. */
final class ProgramLoader extends ClassLoader {
  private final Map<String, byte[]> files;
  private final List<ClassState> touched = new ArrayList<>();

  ProgramLoader(Classes classes, boolean assertions) {
    super(ProgramLoader.class.getClassLoader());
    clearAssertionStatus();
    setDefaultAssertionStatus(assertions);
    files = classes.files();
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = files.get(name.replace('.', '/'));
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  synchronized void touch(ClassState state) {
    touched.add(state);
  }

  /** If a full heap cuts this short, calling it again finishes the job. */
  synchronized void resetStatics() throws IllegalAccessException {
    while (!touched.isEmpty()) {
      touched.get(touched.size() - 1).reset();
      touched.remove(touched.size() - 1);
    }
  }
}
