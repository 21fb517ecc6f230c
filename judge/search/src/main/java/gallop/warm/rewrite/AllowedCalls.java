package gallop.warm.rewrite;

import java.util.regex.Pattern;

/**
 * The parts of the JDK that leave nothing behind for the next warm run to find. A package that is
 * not listed counts as harmful: that costs speed, where the opposite could cost a verdict.
 */
final class AllowedCalls {
  private static final Pattern PACKAGES =
      Pattern.compile(
          "\\[.*|java/(lang|lang/ref|io|math|text|time|nio|nio/(channels|charset|file)|awt/geom"
              + "|util|util/(concurrent|concurrent/(atomic|locks)|function|random|regex|stream|zip))/[\\w$]+"
              + "|java/awt/(Point|Polygon|Rectangle|Dimension)|java/lang/reflect/Array"
              + "|java/security/(SecureRandom|MessageDigest)|java/time/\\w+/\\w+");

  private static final Pattern EXCEPTIONS =
      Pattern.compile(
          "java/lang/(ProcessBuilder|ProcessHandle|ClassLoader|Module|ModuleLayer|Class\\.forName"
              + "|Runtime\\.(exit|halt|exec|load|loadLibrary|addShutdownHook)"
              + "|System\\.(exit|console|load|loadLibrary|inheritedChannel|setSecurityManager|\\w+Properties|setProperty|clearProperty)"
              + "|Thread\\.\\w*Virtual\\w*)\\b.*"
              + "|java/util/(ServiceLoader|TimeZone\\.setDefault|concurrent/Executors\\.newVirtual).*"
              + "|java/io/Object(In|Out)putStream.*");

  private static final Pattern WRITES_FILES =
      Pattern.compile(
          "java/io/(FileOutputStream|FileWriter|PrintWriter|PrintStream|RandomAccessFile)\\.<init>\\(Ljava/(lang/String|io/File);.*"
              + "|java/util/Formatter\\.<init>\\(Ljava/(lang/String|io/File);.*"
              + "|java/io/File\\.(create|delete|mkdir|rename|set).*"
              + "|java/nio/file/Files\\.(write|create|delete|copy|move|set|newOutput|newBufferedWriter|newByte).*"
              + "|java/nio/channels/\\w+\\.open.*");

  private AllowedCalls() {}

  static boolean includes(String owner, String name, String descriptor, boolean mayWrite) {
    String call = owner + "." + name + descriptor;
    return PACKAGES.matcher(owner).matches()
        && !EXCEPTIONS.matcher(call).matches()
        && (mayWrite || !WRITES_FILES.matcher(call).matches());
  }
}
