package gallop.warm.rewrite;

import gallop.compile.Classes;
import gallop.problem.Role;
import gallop.warm.WarmClasses;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Applies the four rewrites to every class of a program. */
public final class Rewriter {
  private Rewriter() {}

  /** Only a generator has its draws recorded; a solution's randomness is its own. */
  public static WarmClasses rewrite(Classes classes, Role role) {
    Map<String, ClassNode> types = new TreeMap<>();
    classes
        .files()
        .forEach(
            (name, bytes) -> {
              ClassNode type = new ClassNode();
              new ClassReader(bytes).accept(type, 0);
              types.put(name, type);
            });

    CallRewriter calls = new CallRewriter(types.keySet(), role);
    RandomRewriter randoms = new RandomRewriter();
    for (ClassNode type : types.values()) {
      for (MethodNode method : type.methods) {
        calls.rewrite(method.instructions);
        ThreadRewriter.rewrite(method.instructions);
        if (role == Role.GENERATOR) {
          randoms.rewrite(method.instructions);
        }
      }
    }

    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode type : new StaticsRewriter(types).rewrite()) {
      // No rewrite adds a branch, so javac's stack frames still hold.
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(role == Role.GENERATOR ? RandomRewriter.swapFinalTypes(writer) : writer);
      files.put(type.name, writer.toByteArray());
    }
    return new WarmClasses(
        new Classes(classes.entry(), files), calls.usesDescriptors(), randoms.seeded());
  }
}
