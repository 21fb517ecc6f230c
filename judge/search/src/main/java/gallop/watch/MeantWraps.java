package gallop.watch;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells the wrapping that an author wants from that which is a fault. It starts from the marks of a
 * hash or a random mixer, and follows their values through the program. These count as meant:
 *
 * <ul>
 *   <li>a line that ends in "// wraps";
 *   <li>hashCode, a method named like rand or rng, and one that calls multiplyHigh;
 *   <li>a hash such as h = h * 31 + c, a mixer such as x ^ x >>> 30, and random numbers;
 *   <li>a result that is only masked, as in x &amp; -x, and the shifts of a bit set;
 *   <li>1 &lt;&lt; 31, for as long as it stays an int.
 * </ul>
 *
 * <p>A product of a remainder, as in h * 31 % MOD, has to be exact, and so stays watched.
 */
final class MeantWraps implements Opcodes {
  private static final Set<Integer> RING =
      Set.of(IADD, LADD, ISUB, LSUB, IMUL, LMUL, INEG, LNEG, IINC);
  private static final Set<Integer> BITWISE =
      Set.of(IAND, LAND, IOR, LOR, IXOR, LXOR, IUSHR, LUSHR);
  private static final Set<Integer> SHIFTS = Set.of(ISHL, LSHL, ISHR, LSHR, IUSHR, LUSHR);
  private static final Set<Integer> KEEP_SCRAMBLED = Set.of(IXOR, LXOR, IOR, LOR, ISHL, LSHL, L2I);
  private static final Pattern MIXING_METHOD =
      Pattern.compile("hashCode|(?i)(next|get)?(rand|rng).*");
  private static final Pattern NOISE =
      Pattern.compile(
          "java/.*(Random\\w*\\.next\\w+|\\.(nanoTime|currentTimeMillis|hashCode|hash|identityHashCode))");
  private static final Pattern COLLECTION = Pattern.compile("java/util/\\w*(List|Map)");
  private static final long LEAST_BASE = 27;
  private static final long LEAST_MULTIPLIER = 1_000_000;
  private static final long LEAST_MIXER = 1L << 60;
  private static final int LONGEST_CHAIN = 32;

  private final Flow flow;
  // Values that are noise, whatever their size.
  private final Set<AbstractInsnNode> scrambled = new HashSet<>();
  private final Set<AbstractInsnNode> meant = new HashSet<>();
  private boolean packsInts;

  MeantWraps(Map<String, ClassNode> types, Flow flow, Lines lines) {
    this.flow = flow;
    for (ClassNode type : types.values()) {
      for (MethodNode method : type.methods) {
        study(type, method, lines);
      }
    }
  }

  boolean includes(AbstractInsnNode at) {
    int opcode = at.getOpcode();
    if (meant.contains(at) || scrambled.contains(at)) {
      return true;
    } else if (SHIFTS.contains(opcode)) {
      // Bit sets and rotations shift by -k, for the width less k.
      return allAre(flow.operand(at, 1), source -> source.getOpcode() == INEG);
    } else if (opcode == I2B || opcode == I2C) {
      // What is read may be -1, or a byte over 127.
      return !allAre(flow.operand(at, 0), source -> RING.contains(source.getOpcode()));
    } else if (opcode == L2I || opcode == I2S) {
      return allAre(flow.operand(at, 0), this::isBits)
          || givesOnlyBits(at, new HashSet<>())
          || testsFit(at);
    }
    return RING.contains(opcode) && givesOnlyBits(at, new HashSet<>());
  }

  /** Whether an int that is shifted left goes on as a long number, and not as a mask. */
  boolean isWidened(AbstractInsnNode shift) {
    return flow.users(shift).stream()
        .anyMatch(user -> user.getOpcode() == I2L && !givesOnlyBits(user, new HashSet<>()));
  }

  private void study(ClassNode type, MethodNode method, Lines lines) {
    boolean whole = MIXING_METHOD.matcher(method.name).matches();
    boolean indexesWords = false;
    boolean usersOwn = false;
    for (AbstractInsnNode at : method.instructions) {
      usersOwn |= at instanceof LineNumberNode node && lines.number(type.name, node.line) != 0;
      switch (at.getOpcode()) {
        case IMUL, LMUL -> {
          if (isHash(at, type.name + "." + method.name)) {
            scramble(at);
          }
        }
        case IXOR, LXOR -> findXorShift(at);
        case LSUB -> findModularProduct(at);
        // What the kit's classes pack, they unpack themselves.
        case LSHL -> packsInts |= usersOwn && constant(at, 1) == Integer.SIZE;
        case ISHR, IUSHR -> indexesWords |= constant(at, 1) == 5 || constant(at, 1) == 6;
        case IDIV ->
            indexesWords |= constant(at, 1) == Integer.SIZE || constant(at, 1) == Long.SIZE;
        default -> {
          if (at instanceof MethodInsnNode call) {
            whole |= call.name.endsWith("ultiplyHigh");
            if (NOISE.matcher(call.owner + "." + call.name).matches()) {
              scramble(at);
            }
          }
        }
      }
    }
    for (AbstractInsnNode at : method.instructions) {
      // In words[i >> 6] |= 1L << i, Java's taking the distance modulo 64 is relied on.
      if (whole || (indexesWords && SHIFTS.contains(at.getOpcode()))) {
        meant.add(at);
      }
    }
  }

  /**
   * A hash feeds its value back into itself, as in h = h * 31 + c, and n * 31 does not. A factor
   * that nearly fills a long needs no such sign, as no product with it could be exact.
   */
  private boolean isHash(AbstractInsnNode product, String method) {
    return hasFactor(product, size -> size >= LEAST_MIXER && size % 2 != 0)
        || ((hasFactor(product, MeantWraps::isBase) || isCalledHash(product, method))
            && (isUnrolled(product) || isFedBack(product)));
  }

  private boolean hasFactor(AbstractInsnNode product, LongPredicate size) {
    return Stream.of(0, 1)
        .anyMatch(
            side ->
                allAre(
                    flow.origins(product, side), source -> size.test(Math.abs(constant(source)))));
  }

  /**
   * Hashes multiply by numbers like 31 and 131, and random generators by ones like 1103515245. So a
   * base is odd, and at least 27. A small multiple of 5, such as 365, is taken for plain
   * arithmetic.
   */
  private static boolean isBase(long size) {
    return size >= LEAST_BASE && size % 2 != 0 && (size % 5 != 0 || size > LEAST_MULTIPLIER);
  }

  /** The way back may lead through a list or a map, or a method such as Math.abs. */
  private boolean isFedBack(AbstractInsnNode product) {
    Set<AbstractInsnNode> reached = new HashSet<>();
    Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(product));
    while (!open.isEmpty()) {
      AbstractInsnNode at = open.remove();
      if (reached.add(at)) {
        open.addAll(flow.copies(at));
        flow.users(at).stream().filter(MeantWraps::passesOn).forEach(open::add);
        if (at instanceof MethodInsnNode call && COLLECTION.matcher(call.owner).matches()) {
          open.addAll(flow.origins(call, 0));
        }
      }
    }
    return reached.stream().anyMatch(value -> flow.users(value).contains(product));
  }

  private static boolean passesOn(AbstractInsnNode user) {
    return user instanceof MethodInsnNode call
        ? call.owner.startsWith("java/lang/") || COLLECTION.matcher(call.owner).matches()
        : keepsScrambled(user) || user.getOpcode() == CHECKCAST;
  }

  /** With no loop, h = a * 31 + b; h = h * 31 + c; feeds back by the variable's name. */
  private boolean isUnrolled(AbstractInsnNode product) {
    return flow.users(product).stream()
        .anyMatch(
            sum ->
                flow.users(sum).stream()
                    .filter(next -> next.getOpcode() == product.getOpcode())
                    .flatMap(next -> flow.users(next).stream())
                    .anyMatch(later -> !Collections.disjoint(flow.names(sum), flow.names(later))));
  }

  private boolean isCalledHash(AbstractInsnNode product, String method) {
    return Stream.concat(
            Stream.of(product),
            flow.users(product).stream().filter(user -> RING.contains(user.getOpcode())))
        .flatMap(value -> Stream.concat(flow.names(value).stream(), Stream.of(method)))
        .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains("hash"));
  }

  /** As in x ^ x >>> 30. What goes into it is a mixer's state, such as a seed that counts up. */
  private void findXorShift(AbstractInsnNode xor) {
    for (int side = 0; side < 2; side++) {
      for (AbstractInsnNode shift : flow.operand(xor, side)) {
        if (SHIFTS.contains(shift.getOpcode())
            && constant(shift, 1) > 2
            && !Collections.disjoint(flow.origins(shift, 0), flow.origins(xor, 1 - side))) {
          scramble(xor);
          meant.addAll(flow.origins(shift, 0));
        }
      }
    }
  }

  /** In a * b - q * m, with a quotient q from floating point, the products wrap alike. */
  private void findModularProduct(AbstractInsnNode difference) {
    for (AbstractInsnNode product : flow.operand(difference, 1)) {
      if (product.getOpcode() == LMUL
          && Stream.of(0, 1)
              .anyMatch(
                  side ->
                      allAre(flow.operand(product, side), source -> source.getOpcode() == D2L))) {
        Collections.addAll(meant, difference, product);
        meant.addAll(flow.operand(difference, 0));
      }
    }
  }

  private void scramble(AbstractInsnNode first) {
    Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(first));
    while (!open.isEmpty()) {
      AbstractInsnNode value = open.remove();
      if (!isModular(value) && scrambled.add(value)) {
        open.addAll(flow.copies(value));
        flow.users(value).stream().filter(MeantWraps::keepsScrambled).forEach(open::add);
      }
    }
  }

  private static boolean keepsScrambled(AbstractInsnNode user) {
    return RING.contains(user.getOpcode()) || KEEP_SCRAMBLED.contains(user.getOpcode());
  }

  /** A product of remainders is to be exact, as in h * 31 % MOD, though it is part of a hash. */
  private boolean isModular(AbstractInsnNode value) {
    return (value.getOpcode() == IMUL || value.getOpcode() == LMUL)
        && Stream.of(0, 1)
            .flatMap(side -> flow.origins(value, side).stream())
            .anyMatch(source -> source.getOpcode() == IREM || source.getOpcode() == LREM);
  }

  /** x == (int) x only asks whether x fits. */
  private boolean testsFit(AbstractInsnNode cast) {
    Set<AbstractInsnNode> value = flow.operand(cast, 0);
    return allAre(
        flow.users(cast),
        widened ->
            allAre(
                flow.users(widened),
                test ->
                    test.getOpcode() == LCMP
                        && List.of(flow.operand(test, 0), flow.operand(test, 1)).contains(value)));
  }

  /** Whether a value is a pattern of bits, of which a cast takes some. */
  private boolean isBits(AbstractInsnNode value) {
    int opcode = value.getOpcode();
    return SHIFTS.contains(opcode)
        ? constant(value, 1) >= Byte.SIZE
        : BITWISE.contains(opcode) || (packsInts && !RING.contains(opcode));
  }

  /** Whether all that is made of it is masked, as x & -x is, or is never used. */
  private boolean givesOnlyBits(AbstractInsnNode value, Set<AbstractInsnNode> seen) {
    return !seen.add(value)
        || (seen.size() < LONGEST_CHAIN
            && flow.users(value).stream()
                .allMatch(
                    user ->
                        BITWISE.contains(user.getOpcode())
                            || ((RING.contains(user.getOpcode())
                                    || SHIFTS.contains(user.getOpcode()))
                                && givesOnlyBits(user, seen))));
  }

  private static boolean allAre(Set<AbstractInsnNode> sources, Predicate<AbstractInsnNode> test) {
    return !sources.isEmpty() && sources.stream().allMatch(test);
  }

  /** An operand's value if it is a constant, or else 0. */
  private long constant(AbstractInsnNode of, int index) {
    Set<AbstractInsnNode> sources = flow.operand(of, index);
    return sources.size() == 1 ? constant(sources.iterator().next()) : 0;
  }

  /** The number that the instruction pushes, or else 0. */
  static long constant(AbstractInsnNode value) {
    return switch (value.getOpcode()) {
      case ICONST_1, ICONST_2, ICONST_3, ICONST_4, ICONST_5 -> value.getOpcode() - ICONST_0;
      case BIPUSH, SIPUSH -> ((IntInsnNode) value).operand;
      case LDC -> ((LdcInsnNode) value).cst instanceof Number number ? number.longValue() : 0;
      default -> 0;
    };
  }
}
