package gallop.watch;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Tells where a program's numbers go on in another type. */
record Conversions(Flow flow, MeantWraps meant) implements Opcodes {
  private static final Map<Integer, String> ROUNDED =
      Map.of(L2D, "toDouble(J)D", DADD, "add(DD)D", DSUB, "subtract(DD)D", DMUL, "multiply(DD)D");
  private static final Set<Integer> RESCALING = Set.of(IDIV, LDIV, IREM, LREM, I2L, I2D);

  /**
   * A method of {@link Roundings}.
   *
   * @param takesNext whether it does the work of the next instruction too
   */
  record Check(String method, boolean takesNext) {}

  /** A double that stays one is meant to be rounded, so only one that is cast back is checked. */
  Optional<Check> checkFor(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    AbstractInsnNode next = at.getNext();
    if ((opcode == IDIV && next.getOpcode() == I2D)
        || (opcode == LDIV && next.getOpcode() == L2D)) {
      // In Math.pow(2, n / 2), a whole exponent is meant.
      return Optional.of(new Check(opcode == IDIV ? "divide(II)D" : "divide(JJ)D", true))
          .filter(any -> flow.users(next).stream().noneMatch(user -> isMath(user, "pow")));
    }
    boolean isRoot = opcode == L2D && isMath(next, "sqrt");
    return Optional.ofNullable(
            isRoot ? "sqrt(J)D" : isMath(at, "pow") ? "pow(DD)D" : ROUNDED.get(opcode))
        .filter(any -> laterUsers(at).anyMatch(this::castsBack))
        .map(method -> new Check(method, isRoot));
  }

  /**
   * Where the value may be divided or widened, and then be compared. Once it is boxed it cannot be
   * followed, so that counts too.
   */
  Stream<AbstractInsnNode> rescalings(AbstractInsnNode value) {
    return laterUsers(value)
        .filter(
            user ->
                boxes(user)
                    || (RESCALING.contains(user.getOpcode())
                        && laterUsers(user).anyMatch(Conversions::compares)));
  }

  private Stream<AbstractInsnNode> laterUsers(AbstractInsnNode value) {
    return flow.laterUsers(value, Conversions::passesOn);
  }

  private static boolean compares(AbstractInsnNode user) {
    return (user.getOpcode() >= LCMP && user.getOpcode() <= IF_ICMPLE)
        || (user instanceof MethodInsnNode call && call.name.matches("compare|min|max|valueOf"));
  }

  private static boolean boxes(AbstractInsnNode user) {
    return user instanceof MethodInsnNode call
        && (call.owner + "." + call.name + call.desc)
            .matches("java/lang/(Integer|Long)\\.valueOf\\([IJ]\\).*");
  }

  /** Java's opcodes for arithmetic and for conversions follow each other. */
  private static boolean passesOn(AbstractInsnNode user) {
    return (user.getOpcode() >= IADD && user.getOpcode() <= L2D) || isMath(user, ".*");
  }

  /** The quotient of a modular product goes into a wrap that is meant, and need not be exact. */
  private boolean castsBack(AbstractInsnNode user) {
    return (user.getOpcode() == D2L || user.getOpcode() == D2I || isMath(user, "round"))
        && flow.users(user).stream()
            .noneMatch(next -> next.getOpcode() == LMUL && meant.includes(next));
  }

  private static boolean isMath(AbstractInsnNode at, String name) {
    return at instanceof MethodInsnNode call
        && call.owner.equals("java/lang/Math")
        && call.name.matches(name);
  }
}
