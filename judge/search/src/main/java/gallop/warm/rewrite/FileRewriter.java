package gallop.warm.rewrite;

import gallop.warm.StandInFiles;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Opens files through {@link StandInFiles}, in a program that only streams them. One that could ask
 * anything else of a file, such as its size, is left alone and gets real ones.
 */
final class FileRewriter {
  private static final String STAND_INS = Type.getInternalName(StandInFiles.class);
  private static final String FILE = "\\(Ljava/(?:lang/String|io/File|io/FileDescriptor);";
  private static final Pattern OPENS_STREAM =
      Pattern.compile("java/io/File(?:\\w+Stream|Reader|Writer)\\.<init>" + FILE + "(Z?\\)V)");
  private static final Pattern OPENS_PRINTER =
      Pattern.compile("java/io/Print(Writer|Stream)\\.<init>" + FILE + "\\)V");
  private static final String OPENS_SCANNER = "java/util/Scanner.<init>(Ljava/io/File;)V";
  private static final Pattern TOUCHES_FILES =
      Pattern.compile(
          "java/(io/(File[.;]|FileDescriptor|RandomAccessFile|File\\w+\\.<init>)|nio/(file|channels)/)"
              + "|(Print\\w+|Formatter|Zip\\w+)\\.<init>\\(Ljava/lang/String;");

  private FileRewriter() {}

  static boolean servesAll(Collection<ClassNode> types) {
    return types.stream()
        .flatMap(type -> type.methods.stream())
        .flatMap(method -> Stream.of(method.instructions.toArray()))
        .allMatch(FileRewriter::serves);
  }

  private static boolean serves(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode method) {
      String call = method.owner + "." + method.name + method.desc;
      return !method.owner.startsWith("java/")
          || !touchesFiles(call)
          || call.startsWith("java/io/File.<init>")
          || call.equals(OPENS_SCANNER)
          || OPENS_STREAM.matcher(call).matches()
          || OPENS_PRINTER.matcher(call).matches();
    }
    return !(instruction instanceof InvokeDynamicInsnNode dynamic)
        || Stream.of(dynamic.bsmArgs)
            .noneMatch(given -> given instanceof Handle method && touchesFiles(method.toString()));
  }

  private static boolean touchesFiles(String call) {
    return TOUCHES_FILES.matcher(call).find();
  }

  static void rewrite(InsnList code) {
    for (AbstractInsnNode instruction : code.toArray()) {
      if (instruction instanceof MethodInsnNode method && method.name.equals("<init>")) {
        String call = method.owner + "." + method.name + method.desc;
        Matcher stream = OPENS_STREAM.matcher(call);
        if (stream.matches()) {
          method.desc = "(Ljava/lang/Object;" + stream.group(1);
        } else if (OPENS_PRINTER.matcher(call).matches()) {
          openFirst(code, method, "output", "Ljava/io/OutputStream;");
        } else if (call.equals(OPENS_SCANNER)) {
          openFirst(code, method, "channel", "Ljava/nio/channels/ReadableByteChannel;");
        }
      }
    }
  }

  private static void openFirst(InsnList code, MethodInsnNode made, String opener, String opened) {
    code.insertBefore(
        made,
        new MethodInsnNode(
            Opcodes.INVOKESTATIC, STAND_INS, opener, "(Ljava/lang/Object;)" + opened));
    made.desc = "(" + opened + ")V";
  }

  static ClassRemapper swapTypes(ClassVisitor next) {
    Map<String, String> names =
        Stream.of("FileInputStream", "FileOutputStream", "FileReader", "FileWriter")
            .collect(Collectors.toMap(name -> "java/io/" + name, name -> STAND_INS + "$" + name));
    return new ClassRemapper(next, new SimpleRemapper(Opcodes.ASM9, names));
  }
}
