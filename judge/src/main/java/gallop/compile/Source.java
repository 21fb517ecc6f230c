package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Role;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.lang3.StringUtils;

/** A Java file as it was read once, so that what is checked, tested and copied is the same. */
public final class Source {
  /** How the line starts below which all is the kit's own code. */
  public static final String LIBRARY_MARKER = "// ==== Gallop library";

  private static final int LARGEST = 4 << 20;
  private static final Set<String> OTHER_LANGUAGES =
      Set.of(
          "c cc cpp cxx h hpp cs d go hs js jl kt lua ml nim pas php pl py rb rs scala sh swift ts zig"
              .split(" ", -1));

  private final Path file;
  private final byte[] bytes;

  public Source(Path file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
  }

  public static Source read(Path file) throws IOException {
    if (isInOtherLanguage(file)) {
      throw new SetupException(
          file,
          "a solution is Java only; to compare with this file, set reference to a command that runs it");
    } else if (!Files.isRegularFile(file)) {
      throw new SetupException(
          file, "no such file; name a problem's folder, or make one with 'new'");
    } else if (Files.size(file) > LARGEST) {
      throw new SetupException(file, "is over 4 MB, which no judge takes; make it smaller");
    }
    return new Source(file, Files.readAllBytes(file));
  }

  public static boolean isInOtherLanguage(Path file) {
    return OTHER_LANGUAGES.contains(
        StringUtils.substringAfterLast(file.toString(), '.').toLowerCase(Locale.ROOT));
  }

  public Path file() {
    return file;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** The number of the marker's line, or of the line after the last. */
  public int libraryLine() {
    return 1
        + (int)
            new String(bytes, UTF_8)
                .lines()
                .takeWhile(line -> !line.strip().startsWith(LIBRARY_MARKER))
                .count();
  }

  /** The text, or a message that names the cause where javac would only print noise. */
  String text() throws CompileException {
    String text = new String(bytes, UTF_8);
    int firstBadByte = Arrays.mismatch(bytes, text.getBytes(UTF_8));
    if (text.startsWith("\uFEFF")) {
      throw fault(1, "starts with a byte order mark (BOM); save it as UTF-8 without BOM");
    } else if (StringUtils.left(text, 4).contains("\0")) {
      throw fault(1, "is saved as UTF-16, which javac cannot read; save it as UTF-8");
    } else if (firstBadByte >= 0) {
      throw fault(
          1 + StringUtils.countMatches(new String(bytes, 0, firstBadByte, UTF_8), '\n'),
          "is not UTF-8 but another encoding, such as GBK; save it as UTF-8, or keep to ASCII");
    }
    return text;
  }

  CompileException fault(long line, String causeAndRemedy) {
    return new CompileException(file + ":" + line + ": " + causeAndRemedy, line, Set.of());
  }

  /** This file as javac takes it, with the given text. */
  public JavaFileObject forJavac(String text) {
    return new SimpleJavaFileObject(file.toAbsolutePath().toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public String getName() {
        return file.toString();
      }

      /** A copy of Main.java kept as Old.java is still a solution. */
      @Override
      public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
        return !simpleName.contains("-") && (!isSubmission() || simpleName.equals("Main"));
      }
    };
  }

  boolean isSubmission() {
    return file.endsWith(Role.SOLUTION.fileName());
  }
}
