package gallop.warm;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Does for one rewritten class, once a run, what the JVM does once: initialise it on first use. */
public final class ClassState {
  /** The name under which the rewrite keeps the static initialiser. */
  public static final String INITIALISER = "$initialise";

  private final Class<?> type;
  private final Method initialiser;
  // Setting each field on its owner to its zero makes the class as new.
  private final List<Variable> variables = new ArrayList<>();
  private boolean ready;
  private boolean started;
  private boolean failed;

  private record Variable(Field field, Object owner, Object zero) {}

  /** Called by the real static initialiser. The holder is the class that has the static fields. */
  public ClassState(Class<?> type, Class<?> holder) throws ReflectiveOperationException {
    this.type = type;
    initialiser = type.getDeclaredMethod(INITIALISER);
    initialiser.setAccessible(true);
    for (Field field : holder.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        add(field, null);
      }
    }
    if (type.isEnum()) {
      // EnumMap, EnumSet and valueOf would go on using the last run's constants.
      add(Class.class.getDeclaredField("enumConstants"), type);
      add(Class.class.getDeclaredField("enumConstantDirectory"), type);
    }
  }

  private void add(Field field, Object owner) {
    field.setAccessible(true);
    Object zero = Array.get(Array.newInstance(field.getType(), 1), 0);
    variables.add(new Variable(field, owner, zero));
  }

  /** Called before every use of the class, so the usual path is one test. */
  public void initialise() throws Throwable {
    if (!ready) {
      initialiseOnce();
    }
  }

  /** Other threads wait for the lock; the initialising thread itself comes back in and goes on. */
  private synchronized void initialiseOnce() throws Throwable {
    if (failed) {
      throw new NoClassDefFoundError("Could not initialize class " + type.getName());
    } else if (started) {
      return;
    }
    ((ProgramLoader) type.getClassLoader()).touch(this);
    started = true;
    try {
      initialiser.invoke(null);
      ready = true;
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof Error error
          ? error
          : new ExceptionInInitializerError(e.getCause());
    } finally {
      failed = !ready;
    }
  }

  synchronized void reset() throws IllegalAccessException {
    for (int i = 0; i < variables.size(); i++) {
      Variable variable = variables.get(i);
      variable.field().set(variable.owner(), variable.zero());
    }
    ready = false;
    started = false;
    failed = false;
  }
}
