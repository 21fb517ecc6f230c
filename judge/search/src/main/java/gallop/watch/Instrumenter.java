package gallop.watch;

import gallop.compile.Classes;
import gallop.run.Scratch;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Rewrites a solution's operators into calls of {@link Checks}. No rewrite adds a branch. */
final class Instrumenter implements Opcodes {
  // The copies have names of their own, or a worker's class loader would find the harness's
  // classes.
  private static final String CHECKS = "gallop/Checks";
  private static final String ROUNDINGS = "gallop/Roundings";

  // Each check by its name and descriptor, less the line, which it takes last.
  private static final Map<Integer, String> OPERATORS =
      Map.ofEntries(
          Map.entry(IADD, "add(II)I"),
          Map.entry(LADD, "add(JJ)J"),
          Map.entry(ISUB, "subtract(II)I"),
          Map.entry(LSUB, "subtract(JJ)J"),
          Map.entry(IMUL, "multiply(II)I"),
          Map.entry(LMUL, "multiply(JJ)J"),
          Map.entry(INEG, "negate(I)I"),
          Map.entry(LNEG, "negate(J)J"),
          Map.entry(ISHL, "shiftLeft(II)I"),
          Map.entry(LSHL, "shiftLeft(JI)J"),
          Map.entry(ISHR, "shiftRight(II)I"),
          Map.entry(LSHR, "shiftRight(JI)J"),
          Map.entry(IUSHR, "shiftUnsigned(II)I"),
          Map.entry(LUSHR, "shiftUnsigned(JI)J"),
          Map.entry(L2I, "toInt(J)I"),
          Map.entry(D2I, "toInt(D)I"),
          Map.entry(D2L, "toLong(D)J"),
          Map.entry(I2S, "toShort(I)I"),
          Map.entry(I2B, "toByte(I)I"),
          Map.entry(I2C, "toChar(I)I"));
  private static final Map<String, String> CALLS =
      Map.of(
          "java/lang/Math.abs(I)I", "abs(I)I",
          "java/lang/Math.abs(J)J", "abs(J)J",
          "java/lang/Integer.sum(II)I", "add(II)I",
          "java/lang/Long.sum(JJ)J", "add(JJ)J",
          "java/lang/Long.intValue()I", "toInt(Ljava/lang/Long;)I",
          "java/util/stream/IntStream.sum()I", "sum(Ljava/util/stream/IntStream;)I",
          "java/util/stream/LongStream.sum()J", "sum(Ljava/util/stream/LongStream;)J");

  private final Conversions conversions;
  private final MeantWraps meant;
  private final Lines lines;
  private final IntUnaryOperator marks;
  // The divisions, widenings and boxings that a pushed value may come to.
  private final Set<AbstractInsnNode> guarded = new HashSet<>();

  private Instrumenter(Map<String, ClassNode> types, Lines lines, IntUnaryOperator marks)
      throws AnalyzerException {
    Flow flow = new Flow(types);
    meant = new MeantWraps(types, flow, lines);
    conversions = new Conversions(flow, meant);
    this.lines = lines;
    this.marks = marks;
  }

  /**
   * Throws ASM's exceptions for a class file that is too new, or a method that has grown too long.
   *
   * @param marks gives for a finding's number what its checks are to be told, or 0 for no checks
   * @param renumbers whether stack frames are to tell a line's number among all, for the sampler
   */
  static Classes rewrite(Classes classes, Lines lines, IntUnaryOperator marks, boolean renumbers)
      throws IOException {
    if (lines.areTooMany()) {
      throw new IllegalArgumentException("it has over 65,535 lines");
    }
    Map<String, ClassNode> types = new TreeMap<>();
    classes
        .files()
        .forEach(
            (name, bytes) ->
                new ClassReader(bytes)
                    .accept(types.computeIfAbsent(name, key -> new ClassNode()), 0));
    Instrumenter instrumenter;
    try {
      instrumenter = new Instrumenter(types, lines, marks);
    } catch (AnalyzerException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    for (ClassNode type : types.values()) {
      type.methods.forEach(
          method -> instrumenter.rewrite(type.name, method.instructions, renumbers));
    }
    Map<String, byte[]> files = new TreeMap<>();
    for (ClassNode type : types.values()) {
      type.methods.forEach(method -> instrumenter.addGuards(method.instructions));
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      type.accept(writer);
      files.put(type.name, writer.toByteArray());
    }
    files.put(CHECKS, renamed(Checks.class));
    files.put(ROUNDINGS, renamed(Roundings.class));
    return new Classes(classes.entry(), files);
  }

  private static byte[] renamed(Class<?> type) throws IOException {
    Map<String, String> names =
        Map.of(
            Type.getInternalName(Checks.class),
            CHECKS,
            Type.getInternalName(Roundings.class),
            ROUNDINGS);
    ClassWriter copy = new ClassWriter(0);
    new ClassReader(Scratch.classFile(type))
        .accept(new ClassRemapper(copy, new SimpleRemapper(ASM9, names)), 0);
    return copy.toByteArray();
  }

  private void rewrite(String type, InsnList code, boolean renumbers) {
    int number = 0;
    boolean saysWraps = false;
    for (AbstractInsnNode at : code.toArray()) {
      if (at instanceof LineNumberNode node) {
        number = lines.number(type, node.line);
        saysWraps = lines.saysWraps(number);
        node.line = renumbers ? number : node.line;
      } else if (number != 0 && at.getPrevious() != null) { // A check may have taken its place.
        int mark =
            marks.applyAsInt(number + (saysWraps || meant.includes(at) ? Checks.EXCUSED : 0));
        if (Checks.isPushed(mark)) {
          conversions.rescalings(at).forEach(guarded::add);
        }
        if (mark != 0) {
          rewrite(code, at, mark);
        }
      }
    }
  }

  private void rewrite(InsnList code, AbstractInsnNode at, int mark) {
    String check =
        at instanceof MethodInsnNode call
            ? CALLS.get(call.owner + "." + call.name + call.desc)
            : at.getOpcode() == ISHL && meant.isWidened(at)
                ? "shiftToWiden(II)I"
                : OPERATORS.get(at.getOpcode());
    Optional<Conversions.Check> rounding = conversions.checkFor(at);
    if (rounding.isPresent()) {
      if (rounding.get().takesNext()) {
        code.remove(at.getNext());
      }
      code.insertBefore(at, call(ROUNDINGS, rounding.get().method(), mark));
      code.remove(at);
    } else if (check != null) {
      code.insertBefore(at, call(CHECKS, check, mark));
      code.remove(at);
    } else if (at instanceof IincInsnNode increment) {
      code.insertBefore(at, new VarInsnNode(ILOAD, increment.var));
      code.insertBefore(at, new LdcInsnNode(increment.incr));
      code.insertBefore(at, call(CHECKS, OPERATORS.get(IADD), mark));
      code.set(at, new VarInsnNode(ISTORE, increment.var));
    } else if ((at.getOpcode() == IF_ACMPEQ || at.getOpcode() == IF_ACMPNE)
        && !isBeforeEquals(at)) {
      code.insertBefore(at, new InsnNode(DUP2));
      code.insertBefore(at, call(CHECKS, "compare(Ljava/lang/Object;Ljava/lang/Object;)V", mark));
    } else if (at instanceof InvokeDynamicInsnNode lambda
        && lambda.bsmArgs.length > 1
        && lambda.bsmArgs[1] instanceof Handle method
        && (method.getOwner() + "." + method.getName()).matches("java/lang/(Integer|Long)\\.sum")) {
      code.insertBefore(at, new LdcInsnNode(mark));
      lambda.desc = lambda.desc.replace("(", "(I");
      lambda.bsmArgs[1] =
          new Handle(H_INVOKESTATIC, CHECKS, "sum", method.getDesc().replace("(", "(I"), false);
    }
  }

  private void addGuards(InsnList code) {
    for (AbstractInsnNode at : code.toArray()) {
      if (guarded.contains(at)) {
        code.insertBefore(at, guardFirstOperand(at));
      }
    }
  }

  /** A division has its divisor on top of the stack, so the two are swapped, and swapped back. */
  private static InsnList guardFirstOperand(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    boolean dividesLongs = opcode == LDIV || opcode == LREM;
    boolean isLong =
        dividesLongs || (at instanceof MethodInsnNode call && call.desc.startsWith("(J)"));
    List<Integer> swap =
        dividesLongs
            ? List.of(DUP2_X2, POP2)
            : opcode == IDIV || opcode == IREM ? List.of(SWAP) : List.of();
    InsnList guard = new InsnList();
    swap.forEach(step -> guard.add(new InsnNode(step)));
    guard.add(new MethodInsnNode(INVOKESTATIC, CHECKS, "unpushed", isLong ? "(J)J" : "(I)I"));
    swap.forEach(step -> guard.add(new InsnNode(step)));
    return guard;
  }

  /** In a == b || a.equals(b), the first test is only a short cut. */
  private static boolean isBeforeEquals(AbstractInsnNode test) {
    for (AbstractInsnNode at = test;
        at != null && !(at instanceof LineNumberNode);
        at = at.getNext()) {
      if (at instanceof MethodInsnNode call && call.name.equals("equals")) {
        return true;
      }
    }
    return false;
  }

  private static InsnList call(String owner, String check, int mark) {
    int open = check.indexOf('(');
    InsnList call = new InsnList();
    call.add(new LdcInsnNode(mark));
    call.add(
        new MethodInsnNode(
            INVOKESTATIC,
            owner,
            check.substring(0, open),
            check.substring(open).replace(")", "I)")));
    return call;
  }
}
