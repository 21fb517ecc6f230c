package gallop.warm.rewrite;

import gallop.warm.Hooks;
import java.util.Arrays;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Sends what would touch the whole process to {@link Hooks}: an exit, the standard descriptors, and
 * whatever a warm run cannot undo. The last only counts when it is reached, so the dead code in a
 * contestant's template costs nothing.
 */
final class CallRewriter {
  private static final String HOOKS = Type.getInternalName(Hooks.class);

  private final Set<String> ownTypes;
  private final boolean realFiles;
  private final boolean mayWrite;
  private boolean usesDescriptors;

  CallRewriter(Set<String> ownTypes, boolean realFiles, boolean mayWrite) {
    this.ownTypes = ownTypes;
    this.realFiles = realFiles;
    this.mayWrite = mayWrite;
  }

  boolean usesDescriptors() {
    return usesDescriptors;
  }

  void rewrite(InsnList code) {
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof MethodInsnNode call) {
        rewriteCall(code, call);
      } else if (realFiles
          && instruction instanceof FieldInsnNode field
          && field.owner.equals("java/io/FileDescriptor")) {
        usesDescriptors = true;
        code.set(
            field, new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, field.name, "()" + field.desc));
      } else if (instruction instanceof LdcInsnNode constant
          && constant.cst instanceof String text
          && (text.startsWith("/dev/") || text.startsWith("/proc/"))) {
        giveUp(code, constant, "opens " + text);
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        checkDynamic(code, dynamic);
      }
    }
  }

  private void rewriteCall(InsnList code, MethodInsnNode call) {
    switch (call.owner + "." + call.name) {
      case "java/lang/System.exit" -> call.owner = HOOKS;
      case "java/lang/Runtime.exit", "java/lang/Runtime.halt" ->
          code.set(
              call,
              new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, "exit", "(Ljava/lang/Runtime;I)V"));
      default -> check(code, call, call.owner, call.name, call.desc);
    }
  }

  private void checkDynamic(InsnList code, InvokeDynamicInsnNode dynamic) {
    for (Object argument : dynamic.bsmArgs) {
      if (argument instanceof Handle method) {
        check(code, dynamic, method.getOwner(), method.getName(), method.getDesc());
      }
    }
    // Such a switch remembers the constants of the run in which it was first used.
    if (dynamic.name.equals("enumSwitch")
        || Arrays.toString(dynamic.bsmArgs).contains("EnumDesc")) {
      giveUp(code, dynamic, "matches patterns on an enum");
    }
  }

  private void check(
      InsnList code, AbstractInsnNode at, String owner, String name, String descriptor) {
    if (!ownTypes.contains(owner) && !AllowedCalls.includes(owner, name, descriptor, mayWrite)) {
      String type = owner.replace('/', '.');
      giveUp(code, at, "uses " + (name.equals("<init>") ? "new " + type : type + "." + name));
    }
  }

  private static void giveUp(InsnList code, AbstractInsnNode at, String reason) {
    code.insertBefore(at, new LdcInsnNode(reason));
    code.insertBefore(
        at, new MethodInsnNode(Opcodes.INVOKESTATIC, HOOKS, "giveUp", "(Ljava/lang/String;)V"));
  }
}
