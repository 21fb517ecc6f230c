package gallop.warm.rewrite;

import gallop.warm.ClassState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Makes static state resettable. Static fields lose {@code final}, the static initialiser becomes
 * an ordinary method, and wherever the JVM would initialise a class, the code asks that class's
 * {@link ClassState} to. So initialisation stays lazy, and keeps its order.
 */
final class StaticsRewriter {
  private static final String STATE = Type.getInternalName(ClassState.class);
  private static final String STATE_TYPE = Type.getDescriptor(ClassState.class);
  private static final String STATE_FIELD = "$state";
  private static final int ADDED = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;

  private final Map<String, ClassNode> types;

  StaticsRewriter(Map<String, ClassNode> types) {
    this.types = types;
  }

  /** Returns the program's classes, and the holders that its interfaces need. */
  List<ClassNode> rewrite() {
    // Uses are resolved while every field is still where it was declared.
    for (ClassNode type : types.values()) {
      type.methods.forEach(method -> guardUses(type, method));
    }
    List<ClassNode> result = new ArrayList<>(types.values());
    for (ClassNode type : types.values()) {
      List<FieldNode> variables = type.fields.stream().filter(StaticsRewriter::isVariable).toList();
      variables.forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
      if (isInterface(type)) {
        ClassNode holder = new ClassNode();
        holder.visit(
            type.version, Opcodes.ACC_PUBLIC, holderOf(type), null, "java/lang/Object", null);
        holder.fields.addAll(variables);
        type.fields.removeAll(variables);
        result.add(holder);
      }
      replaceInitialiser(type);
    }
    return result;
  }

  private void guardUses(ClassNode type, MethodNode method) {
    InsnList code = method.instructions;
    for (AbstractInsnNode instruction : code.toArray()) {
      int opcode = instruction.getOpcode();
      if (instruction instanceof FieldInsnNode use
          && (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC)) {
        Optional<ClassNode> owner = ownerOfVariable(use.owner, use.name);
        if (owner.isPresent()) {
          use.owner = holderOf(owner.get());
          if (!owner.get().name.equals(type.name)) {
            code.insertBefore(use, initialise(owner.get().name));
          }
        }
      } else if (instruction instanceof TypeInsnNode made
          && opcode == Opcodes.NEW
          && types.containsKey(made.desc)) {
        // After it, as a frame may name the place of the NEW; that is still before the arguments.
        code.insert(made, initialise(made.desc));
      }
    }
    boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
    if (code.size() > 0
        && (method.name.equals("<init>") || (isStatic && !method.name.equals("<clinit>")))) {
      code.insert(initialise(type.name));
    }
  }

  /**
   * Finds a field's class as the JVM does: here, then in the interfaces, then in the superclass.
   */
  private Optional<ClassNode> ownerOfVariable(String typeName, String fieldName) {
    ClassNode type = types.get(typeName);
    if (type == null) {
      return Optional.empty();
    }
    for (FieldNode field : type.fields) {
      if (field.name.equals(fieldName)) {
        return isVariable(field) ? Optional.of(type) : Optional.empty();
      }
    }
    return Stream.concat(type.interfaces.stream(), Stream.of(type.superName))
        .flatMap(parent -> ownerOfVariable(parent, fieldName).stream())
        .findFirst();
  }

  private void replaceInitialiser(ClassNode type) {
    MethodNode original =
        type.methods.stream().filter(m -> m.name.equals("<clinit>")).findFirst().orElse(null);
    MethodNode repeatable = new MethodNode(ADDED, ClassState.INITIALISER, "()V", null, null);
    if (!isInterface(type)) {
      if (types.containsKey(type.superName)) {
        repeatable.instructions.add(initialise(type.superName));
      }
      initialiseInterfaces(type, repeatable.instructions);
    }
    if (original == null) {
      repeatable.visitInsn(Opcodes.RETURN);
    } else {
      type.methods.remove(original);
      repeatable.instructions.add(original.instructions);
      repeatable.tryCatchBlocks = original.tryCatchBlocks;
    }
    type.methods.add(repeatable);

    type.fields.add(new FieldNode(ADDED | Opcodes.ACC_FINAL, STATE_FIELD, STATE_TYPE, null, null));
    MethodNode once = new MethodNode(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
    once.visitTypeInsn(Opcodes.NEW, STATE);
    once.visitInsn(Opcodes.DUP);
    once.visitLdcInsn(Type.getObjectType(type.name));
    once.visitLdcInsn(Type.getObjectType(holderOf(type)));
    once.visitMethodInsn(
        Opcodes.INVOKESPECIAL, STATE, "<init>", "(Ljava/lang/Class;Ljava/lang/Class;)V", false);
    once.visitFieldInsn(Opcodes.PUTSTATIC, type.name, STATE_FIELD, STATE_TYPE);
    once.visitInsn(Opcodes.RETURN);
    type.methods.add(once);
  }

  /** A class brings with it only those of its interfaces that have default methods (JVMS 5.5). */
  private void initialiseInterfaces(ClassNode type, InsnList code) {
    for (String name : type.interfaces) {
      ClassNode parent = types.get(name);
      if (parent != null) {
        initialiseInterfaces(parent, code);
        if (parent.methods.stream()
            .anyMatch(m -> (m.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC)) == 0)) {
          code.add(initialise(name));
        }
      }
    }
  }

  private static InsnList initialise(String typeName) {
    InsnList code = new InsnList();
    code.add(new FieldInsnNode(Opcodes.GETSTATIC, typeName, STATE_FIELD, STATE_TYPE));
    code.add(new MethodInsnNode(Opcodes.INVOKEVIRTUAL, STATE, "initialise", "()V"));
    return code;
  }

  /** A compile-time constant has its value in the class file, and never changes. */
  private static boolean isVariable(FieldNode field) {
    return (field.access & Opcodes.ACC_STATIC) != 0 && field.value == null;
  }

  /** An interface's fields must stay final, so they move to a class of their own. */
  private static String holderOf(ClassNode type) {
    return isInterface(type) ? type.name + "$$Statics" : type.name;
  }

  private static boolean isInterface(ClassNode type) {
    return (type.access & Opcodes.ACC_INTERFACE) != 0;
  }
}
