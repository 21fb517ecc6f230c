package gallop.compile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Content;
import gallop.problem.Role;
import gallop.problem.SetupException;
import gallop.problem.Tidier;
import java.io.IOException;
import java.nio.charset.Charset;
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
  /** How a submission starts that 'check' has made. */
  public static final String MADE_BY_CHECK = "// Made by 'gallop check'";

  private static final int LARGEST = 4 << 20;
  private static final Set<String> OTHER_LANGUAGES =
      Set.of(
          "c cc cpp cxx h hpp cs d go hs js jl kt lua ml nim pas php pl py rb rs scala sh swift ts zig"
              .split(" ", -1));

  private enum Use {
    AS_PASTED,
    IN_PLACE,
    TIDIED
  }

  private final Path file;
  private final byte[] bytes;
  private final Use use;
  // Null until it is first needed.
  private Path root;

  public Source(Path file, byte[] bytes) {
    this(file, bytes, Use.IN_PLACE);
  }

  private Source(Path file, byte[] bytes, Use use) {
    this.file = file;
    this.bytes = bytes;
    this.use = use;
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

  /** The file as a judge gets it, with no other in sight. */
  public Source asPasted() {
    return new Source(file, bytes, Use.AS_PASTED);
  }

  /** The submission made from this file. Helpers look for classes beside the file all the same. */
  public Source submittedAs(String fileName, byte[] made) {
    Source submission = new Source(Path.of(fileName), made, Use.AS_PASTED);
    submission.root = root();
    return submission;
  }

  public boolean isAsPasted() {
    return use == Use.AS_PASTED;
  }

  /** The file as one that no judge will see: any name will do, and any encoding of its comments. */
  public Source tidied() throws IOException {
    Charset charset = Tidier.charset(Content.of(bytes));
    String text = new String(bytes, charset.equals(ISO_8859_1) ? UTF_8 : charset);
    text = StringUtils.stripEnd(StringUtils.stripStart(text, "\uFEFF"), "\u001A");
    return new Source(
        file, text.replace("\r\n", "\n").replace('\r', '\n').getBytes(UTF_8), Use.TIDIED);
  }

  /** Refuses a tidied file that has lost a character of its code. */
  void requireReadable() throws CompileException {
    String text = decoded();
    int place = use == Use.TIDIED && text.contains("\uFFFD") ? new Skim(text).firstUnreadable : -1;
    if (place >= 0) {
      throw notUtf8(text.substring(0, place));
    }
  }

  public String decoded() {
    return new String(bytes, UTF_8);
  }

  boolean isMadeByCheck() {
    return decoded().startsWith(MADE_BY_CHECK);
  }

  public boolean isSameFile(Source other) {
    try {
      return Files.isSameFile(file, other.file);
    } catch (IOException e) {
      return false; // One of them is not on the disk.
    }
  }

  Path folder() {
    return file.resolveSibling("").normalize();
  }

  /** The folder that its package starts from, as src does for src/round/A.java. */
  Path root() {
    if (root == null) {
      String name = new Skim(decoded()).packageName;
      boolean lies =
          !name.isEmpty() && folder().toAbsolutePath().normalize().endsWith(name.replace('.', '/'));
      root =
          lies
              ? folder().resolve("../".repeat(name.split("\\.", -1).length)).normalize()
              : folder();
    }
    return root;
  }

  /** Whether it has a package, and lies in that package's folder. A pasted file lies nowhere. */
  boolean liesInItsPackage() {
    return !isAsPasted() && decoded().contains("package") && !root().equals(folder());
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
      throw notUtf8(new String(bytes, 0, firstBadByte, UTF_8));
    }
    return text;
  }

  private CompileException notUtf8(String before) {
    return fault(
        1 + StringUtils.countMatches(before, '\n'),
        "is not UTF-8 but another encoding, such as GBK; save it as UTF-8, or keep to ASCII");
  }

  CompileException fault(long line, String causeAndRemedy) {
    return new CompileException(file + ":" + line + ": " + causeAndRemedy, line, 0, Set.of());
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
    return use != Use.TIDIED && file.endsWith(Role.SOLUTION.fileName());
  }
}
