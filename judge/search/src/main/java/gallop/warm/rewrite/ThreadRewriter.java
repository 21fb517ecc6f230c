package gallop.warm.rewrite;

import gallop.warm.StandInThread;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes {@code new Thread(group, task, name, stackSize)} a {@link StandInThread}, where the method
 * does nothing with the thread but start and join it. Any other use could tell the two apart.
 */
final class ThreadRewriter {
  private static final String THREAD = Type.getInternalName(Thread.class);
  private static final String STAND_IN = Type.getInternalName(StandInThread.class);
  private static final String WITH_STACK_SIZE =
      "<init>(Ljava/lang/ThreadGroup;Ljava/lang/Runnable;Ljava/lang/String;J)V";
  private static final String START = "start()V";
  private static final String JOIN = "join()V";

  private ThreadRewriter() {}

  static void rewrite(InsnList code) {
    // A constructor's arguments can make threads too, so NEW and <init> pair up like brackets.
    Deque<TypeInsnNode> unfinished = new ArrayDeque<>();
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof TypeInsnNode made
          && made.getOpcode() == Opcodes.NEW
          && made.desc.equals(THREAD)) {
        unfinished.push(made);
      } else if (instruction instanceof MethodInsnNode call
          && call.owner.equals(THREAD)
          && call.name.equals("<init>")
          && !unfinished.isEmpty()) {
        TypeInsnNode made = unfinished.pop();
        if (calls(call, WITH_STACK_SIZE) && isOnlyStartedAndJoined(code, call.getNext())) {
          made.desc = STAND_IN;
          call.owner = STAND_IN;
        }
      }
    }
    for (AbstractInsnNode instruction : code.toArray()) {
      if (calls(instruction, JOIN)) {
        code.set(
            instruction,
            new MethodInsnNode(Opcodes.INVOKESTATIC, STAND_IN, "join", "(Ljava/lang/Thread;)V"));
      }
    }
  }

  /** Takes the instruction that receives the new thread. */
  private static boolean isOnlyStartedAndJoined(InsnList code, AbstractInsnNode receiver) {
    List<AbstractInsnNode> uses = List.of(receiver);
    if (receiver instanceof VarInsnNode store && store.getOpcode() == Opcodes.ASTORE) {
      uses =
          Stream.of(code.toArray())
              .filter(instruction -> loads(instruction, store.var))
              .map(AbstractInsnNode::getNext)
              .toList();
    }
    return uses.stream()
        .map(ThreadRewriter::skipLabels)
        .allMatch(use -> calls(use, START) || calls(use, JOIN));
  }

  private static boolean loads(AbstractInsnNode instruction, int variable) {
    return instruction instanceof VarInsnNode load
        && load.getOpcode() == Opcodes.ALOAD
        && load.var == variable;
  }

  private static AbstractInsnNode skipLabels(AbstractInsnNode instruction) {
    return instruction.getOpcode() < 0 ? skipLabels(instruction.getNext()) : instruction;
  }

  private static boolean calls(AbstractInsnNode instruction, String method) {
    return instruction instanceof MethodInsnNode call
        && call.owner.equals(THREAD)
        && method.equals(call.name + call.desc);
  }
}
