package gallop.warm.rewrite;

import gallop.draws.RecordedRandom;
import gallop.draws.RecordedSplittable;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Hands a generator a {@link RecordedRandom} wherever it asks the JDK for randomness. */
final class RandomRewriter {
  private static final String RANDOM = "java/util/Random";
  private static final String RECORDED = Type.getInternalName(RecordedRandom.class);
  private static final Pattern STOOD_IN_FOR =
      Pattern.compile(
          "java/lang/(Strict)?Math\\.random\\(\\)D|java/util/Collections\\.shuffle\\(Ljava/util/List;\\)V");
  private static final Pattern CLOCK =
      Pattern.compile("java/lang/System\\.(nanoTime|currentTimeMillis).*");
  private static final Pattern TAKES_SEED =
      Pattern.compile("java/util/\\w*Random\\.(<init>|setSeed)\\(J\\)V");
  private static final Pattern NEVER_THE_SAME =
      Pattern.compile(
          STOOD_IN_FOR
              + "|"
              + CLOCK
              + "|java/util/(\\w*Random|Date)\\.<init>\\(\\)V|java/time/\\w+\\.now.*"
              + "|.*/(ThreadLocalRandom|SecureRandom|UUID|Calendar|RandomGeneratorFactory)\\..*"
              + "|java/util/random/RandomGenerator\\.(of|getDefault).*");

  private boolean seeded = true;

  /** Whether the untouched generator's output depends on its arguments alone. */
  boolean seeded() {
    return seeded;
  }

  /** The two final classes cannot be extended, so every mention of them changes. */
  static ClassRemapper swapFinalTypes(ClassWriter next) {
    return new ClassRemapper(
        next,
        new SimpleRemapper(
            Opcodes.ASM9,
            Map.of(
                "java/util/concurrent/ThreadLocalRandom",
                RECORDED,
                "java/util/SplittableRandom",
                Type.getInternalName(RecordedSplittable.class))));
  }

  void rewrite(InsnList code) {
    // A constructor call with no NEW before it is a subclass calling super, and is left alone.
    int unconstructed = 0;
    for (AbstractInsnNode instruction : code) {
      if (instruction instanceof TypeInsnNode made
          && made.getOpcode() == Opcodes.NEW
          && made.desc.equals(RANDOM)) {
        made.desc = RECORDED;
        unconstructed++;
      } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
        rewriteReferences(dynamic.bsmArgs);
      } else if (instruction instanceof MethodInsnNode call) {
        String signature = signature(call);
        seeded &= !NEVER_THE_SAME.matcher(signature).matches();
        if (signature.startsWith(RANDOM + ".<init>") && unconstructed > 0) {
          call.owner = RECORDED;
          unconstructed--;
        } else if (STOOD_IN_FOR.matcher(signature).matches()) {
          call.owner = RECORDED;
        } else if (CLOCK.matcher(signature).matches()
            && call.getNext() instanceof MethodInsnNode next
            && TAKES_SEED.matcher(signature(next)).matches()) {
          call.owner = RECORDED;
          call.name = "runSeed";
        }
      }
    }
  }

  private void rewriteReferences(Object[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof Handle method) {
        String signature = method.getOwner() + "." + method.getName() + method.getDesc();
        seeded &= !NEVER_THE_SAME.matcher(signature).matches();
        if (STOOD_IN_FOR.matcher(signature).matches() || signature.startsWith(RANDOM + ".<init>")) {
          arguments[i] =
              new Handle(method.getTag(), RECORDED, method.getName(), method.getDesc(), false);
        }
      }
    }
  }

  private static String signature(MethodInsnNode call) {
    return call.owner + "." + call.name + call.desc;
  }
}
