package gallop.warm.rewrite;

import gallop.compile.Classes;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.run.NamedFiles;
import gallop.warm.WarmClasses;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Applies the five rewrites to every class of a program. */
public final class Rewriter {
  private Rewriter() {}

  /** Only a generator has its draws recorded; a solution's randomness is its own. */
  public static WarmClasses rewrite(Classes classes, Role role, Settings settings) {
    Map<String, ClassNode> types = new TreeMap<>();
    classes
        .files()
        .forEach(
            (name, bytes) -> {
              ClassNode type = new ClassNode();
              new ClassReader(bytes).accept(type, 0);
              types.put(name, type);
            });

    boolean realFiles = !FileRewriter.servesAll(types.values());
    // The stand-ins for files see for themselves what is written.
    boolean mayWrite =
        !realFiles || role.leavesFiles() || NamedFiles.of(role, settings).output().isPresent();
    CallRewriter calls = new CallRewriter(types.keySet(), realFiles, mayWrite);
    RandomRewriter randoms = new RandomRewriter();
    for (ClassNode type : types.values()) {
      for (MethodNode method : type.methods) {
        calls.rewrite(method.instructions);
        ThreadRewriter.rewrite(method.instructions);
        if (!realFiles) {
          FileRewriter.rewrite(method.instructions);
        }
        if (role == Role.GENERATOR) {
          randoms.rewrite(method.instructions);
        }
      }
    }

    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode type : new StaticsRewriter(types).rewrite()) {
      // No rewrite adds a branch, so javac's stack frames still hold.
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      ClassVisitor next = role == Role.GENERATOR ? RandomRewriter.swapFinalTypes(writer) : writer;
      type.accept(realFiles ? next : FileRewriter.swapTypes(next));
      files.put(type.name, writer.toByteArray());
    }
    return new WarmClasses(
        new Classes(classes.entry(), files), realFiles, calls.usesDescriptors(), randoms.seeded());
  }
}
