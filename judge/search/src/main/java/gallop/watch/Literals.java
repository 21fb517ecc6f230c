package gallop.watch;

import gallop.compile.Build;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** The numbers that a solution mentions. Its behaviour is likely to change at those. */
public final class Literals {
  private Literals() {}

  public static Set<Long> in(Build solution) throws IOException {
    Set<Long> numbers = new TreeSet<>();
    try {
      Lines lines = new Lines(solution);
      for (byte[] file : solution.classes().files().values()) {
        ClassNode type = new ClassNode();
        new ClassReader(file).accept(type, 0);
        for (MethodNode method : type.methods) {
          boolean usersOwn = false;
          for (AbstractInsnNode at : method.instructions) {
            if (at instanceof LineNumberNode node) {
              usersOwn = lines.number(type.name, node.line) != 0;
            } else if (usersOwn) {
              numbers.add(MeantWraps.constant(at));
            }
          }
        }
      }
    } catch (IllegalArgumentException e) {
      // The class files are too new for ASM, which the Sanitizer reports.
    }
    return numbers;
  }
}
