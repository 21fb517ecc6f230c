package gallop.watch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Where each of a program's values comes from, and what uses it. A value is known by the
 * instruction that gives it. Local variables are seen through. A field, a parameter and a method's
 * result are each one place, whatever the object or the call, and an array is one with its
 * elements.
 */
final class Flow {
  private final Map<AbstractInsnNode, List<? extends SourceValue>> operands = new HashMap<>();
  private final Map<AbstractInsnNode, Set<AbstractInsnNode>> users = new HashMap<>();
  private final Map<AbstractInsnNode, Set<AbstractInsnNode>> copiedTo = new HashMap<>();
  private final Map<AbstractInsnNode, Set<AbstractInsnNode>> copiedFrom = new HashMap<>();
  private final Map<AbstractInsnNode, Set<String>> names = new HashMap<>();
  private final Map<String, AbstractInsnNode> places = new HashMap<>();
  private final Set<String> ownTypes;

  Flow(Map<String, ClassNode> types) throws AnalyzerException {
    ownTypes = types.keySet();
    for (ClassNode type : types.values()) {
      for (MethodNode method : type.methods) {
        new Analyzer<>(new Recorder(type.name, method)).analyze(type.name, method);
      }
    }
  }

  /** What may have given an operand, inside the same method. */
  Set<AbstractInsnNode> operand(AbstractInsnNode of, int index) {
    List<? extends SourceValue> all = operands.getOrDefault(of, List.of());
    return index < all.size() ? all.get(index).insns : Set.of();
  }

  /** What takes it as an operand, inside the same method. */
  Set<AbstractInsnNode> users(AbstractInsnNode value) {
    return users.getOrDefault(value, Set.of());
  }

  /** The places and loads that get it unchanged. */
  Set<AbstractInsnNode> copies(AbstractInsnNode value) {
    return copiedTo.getOrDefault(value, Set.of());
  }

  /** The variables that it is stored in, and the method that returns it. */
  Set<String> names(AbstractInsnNode value) {
    return names.getOrDefault(value, Set.of());
  }

  /** What may first have given an operand, anywhere in the program. */
  Set<AbstractInsnNode> origins(AbstractInsnNode of, int index) {
    Set<AbstractInsnNode> seen = new HashSet<>(operand(of, index));
    Deque<AbstractInsnNode> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      copiedFrom.getOrDefault(open.remove(), Set.of()).stream()
          .filter(seen::add)
          .forEach(open::add);
    }
    seen.removeIf(value -> value.getOpcode() == Opcodes.NOP || isCopy(value));
    return seen;
  }

  /** What may take the value, or anything that the instructions which pass it on make of it. */
  Stream<AbstractInsnNode> laterUsers(
      AbstractInsnNode value, Predicate<AbstractInsnNode> passesOn) {
    Set<AbstractInsnNode> seen = new HashSet<>();
    Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(value));
    while (!open.isEmpty()) {
      AbstractInsnNode at = open.remove();
      if (seen.add(at)) {
        open.addAll(copies(at));
        users(at).stream().filter(passesOn).forEach(open::add);
      }
    }
    return seen.stream().flatMap(at -> users(at).stream());
  }

  private boolean isCopy(AbstractInsnNode value) {
    // A number that is stored in an array counts as copied to whatever gave the array.
    return copiedFrom.containsKey(value) || value.getOpcode() == Opcodes.NEWARRAY;
  }

  private AbstractInsnNode place(String name) {
    return places.computeIfAbsent(name, key -> new InsnNode(Opcodes.NOP));
  }

  private static void put(
      Map<AbstractInsnNode, Set<AbstractInsnNode>> map,
      AbstractInsnNode key,
      AbstractInsnNode value) {
    map.computeIfAbsent(key, any -> new HashSet<>()).add(value);
  }

  /** A store through either of two names for an array shows through both. */
  private void copy(Set<AbstractInsnNode> from, AbstractInsnNode to, boolean isArray) {
    for (AbstractInsnNode source : from) {
      put(copiedTo, source, to);
      put(copiedFrom, to, source);
      if (isArray) {
        copy(Set.of(to), source, false);
      }
    }
  }

  private void name(SourceValue value, String name) {
    value.insns.forEach(source -> names.computeIfAbsent(source, any -> new HashSet<>()).add(name));
  }

  private void use(AbstractInsnNode at, List<? extends SourceValue> values) {
    operands.put(at, values);
    values.forEach(value -> value.insns.forEach(source -> put(users, source, at)));
    int opcode = at.getOpcode();
    if (at instanceof FieldInsnNode field) {
      AbstractInsnNode place = place(field.owner + "." + field.name);
      if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
        copy(values.get(values.size() - 1).insns, place, field.desc.startsWith("["));
        name(values.get(values.size() - 1), field.name);
      } else {
        copy(Set.of(place), at, field.desc.startsWith("["));
      }
    } else if (at instanceof MethodInsnNode call) {
      call(call, values);
    } else if (at instanceof InvokeDynamicInsnNode lambda
        && lambda.desc.endsWith("BinaryOperator;")
        && lambda.bsmArgs[1] instanceof Handle body) {
      // As in reduce(0, (h, c) -> h * 31 + c), the result comes back as the first operand.
      String method = body.getOwner() + "." + body.getName() + body.getDesc();
      int slot = values.stream().mapToInt(SourceValue::getSize).sum();
      copy(Set.of(place(method)), place(method + slot), false);
    } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
      copy(values.get(0).insns, at, opcode == Opcodes.AALOAD);
    } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
      values
          .get(0)
          .insns
          .forEach(array -> copy(values.get(2).insns, array, opcode == Opcodes.AASTORE));
    } else if (opcode == Opcodes.I2L) {
      copy(values.get(0).insns, at, false);
    }
  }

  private void call(MethodInsnNode call, List<? extends SourceValue> values) {
    if (!ownTypes.contains(call.owner)) {
      return;
    }
    String method = call.owner + "." + call.name + call.desc;
    Type[] parameters = Type.getArgumentTypes(call.desc);
    int first = values.size() - parameters.length;
    for (int i = 0, slot = first; i < parameters.length; slot += parameters[i++].getSize()) {
      copy(
          values.get(first + i).insns, place(method + slot), parameters[i].getSort() == Type.ARRAY);
    }
    copy(Set.of(place(method)), call, call.desc.contains(")["));
  }

  /** ASM calls it for each instruction of one method, again whenever an operand has new sources. */
  private final class Recorder extends SourceInterpreter {
    private final MethodNode method;
    private final String fullName;

    Recorder(String owner, MethodNode method) {
      super(ASM9);
      this.method = method;
      fullName = owner + "." + method.name + method.desc;
    }

    @Override
    public SourceValue newParameterValue(boolean hasThis, int slot, Type type) {
      return new SourceValue(type.getSize(), place(fullName + slot));
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode at, SourceValue value) {
      if (at instanceof VarInsnNode store && store.getOpcode() >= ISTORE) {
        int next = method.instructions.indexOf(at) + 1;
        for (LocalVariableNode local : method.localVariables) {
          if (local.index == store.var
              && method.instructions.indexOf(local.start) <= next
              && next <= method.instructions.indexOf(local.end)) {
            name(value, local.name);
          }
        }
      }
      return value;
    }

    @Override
    public SourceValue newOperation(AbstractInsnNode at) {
      use(at, List.of());
      return super.newOperation(at);
    }

    @Override
    public SourceValue unaryOperation(AbstractInsnNode at, SourceValue value) {
      use(at, List.of(value));
      return super.unaryOperation(at, value);
    }

    @Override
    public SourceValue binaryOperation(AbstractInsnNode at, SourceValue left, SourceValue right) {
      use(at, List.of(left, right));
      return super.binaryOperation(at, left, right);
    }

    @Override
    public SourceValue ternaryOperation(
        AbstractInsnNode at, SourceValue array, SourceValue index, SourceValue value) {
      use(at, List.of(array, index, value));
      return super.ternaryOperation(at, array, index, value);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode at, List<? extends SourceValue> values) {
      use(at, values);
      return super.naryOperation(at, values);
    }

    @Override
    public void returnOperation(AbstractInsnNode at, SourceValue value, SourceValue expected) {
      copy(value.insns, place(fullName), method.desc.contains(")["));
      name(value, method.name);
    }
  }
}
