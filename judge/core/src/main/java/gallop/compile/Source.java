package gallop.compile;

import gallop.problem.Content;
import gallop.problem.HelperFiles;
import gallop.problem.Role;
import gallop.problem.SetupException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import org.apache.commons.lang3.StringUtils;

/** A Java file as it was read once, so that what is checked, tested and copied is the same. */
public final class Source {
  /** The first words of a submission that 'check' has made. */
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
  private final String text;
  private final Use use;
  // Null until it is first needed.
  private Path root;
  // Null unless this is a submission.
  private Source madeFrom;

  public Source(Path file, byte[] bytes) {
    this.file = file;
    this.bytes = bytes;
    use = Use.IN_PLACE;
    try {
      text = new String(bytes, Content.of(bytes).charset()).replaceFirst("^\uFEFF", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Source(Source read, String text, Use use) {
    file = read.file;
    bytes = read.bytes;
    this.text = text;
    this.use = use;
  }

  public static Source read(Path file) throws IOException {
    if (isInOtherLanguage(file)) {
      throw new SetupException(
          file, "a solution is Java only; to compare with this file, name it with --reference");
    } else if (!Files.isRegularFile(file)) {
      throw new SetupException(
          file, "no such file; name a problem's folder, or make one with 'new'");
    } else if (Files.size(file) > LARGEST) {
      throw new SetupException(file, "is over 4 MB, which no judge takes; make it smaller");
    }
    return new Source(file, Files.readAllBytes(file));
  }

  public static boolean isInOtherLanguage(Path file) {
    return OTHER_LANGUAGES.contains(HelperFiles.language(file));
  }

  public Path file() {
    return file;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** The file as a judge gets it: it is compiled alone, with no library. */
  public Source asPasted() {
    return new Source(this, text, Use.AS_PASTED);
  }

  /** The submission made from this file. Helpers still find the classes in this file's folder. */
  public Source submittedAs(String fileName, byte[] made) {
    Source submission = new Source(Path.of(fileName), made).asPasted();
    submission.root = root();
    submission.madeFrom = this;
    return submission;
  }

  public boolean isAsPasted() {
    return use == Use.AS_PASTED;
  }

  /** The file with plain line ends. As no judge gets this form, its class may have any name. */
  public Source tidied() {
    String plain = StringUtils.stripEnd(text, "\u001A").replace("\r\n", "\n").replace('\r', '\n');
    return new Source(this, plain, Use.TIDIED);
  }

  /**
   * A file in another encoding, such as GBK, is read rightly only as far as it is ASCII. That does
   * no harm in a comment, but it would change the text of a string.
   */
  public void requireReadable() throws IOException {
    int place = Content.of(bytes).isText() ? -1 : new SourceOutline(text).firstNonAscii;
    if (StringUtils.left(text, 4).contains("\0")) {
      throw fault(1, "is UTF-16 or UTF-32 with no BOM; save it as UTF-8");
    } else if (place >= 0) {
      throw fault(
          1 + StringUtils.countMatches(text.substring(0, place), '\n'),
          "has text that is not UTF-8 but another encoding, such as GBK; save the file as UTF-8");
    }
  }

  /** The text without its BOM. */
  public String decoded() {
    return text;
  }

  boolean isMadeByCheck() {
    return decoded().startsWith(MADE_BY_CHECK);
  }

  /** Whether this, or the file that it was made from, has the other's text, line ends aside. */
  boolean isCopyOf(Source other) {
    return tidied().text.equals(other.tidied().text)
        || (madeFrom != null && madeFrom.isCopyOf(other));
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
      String name = new SourceOutline(decoded()).packageName;
      boolean lies =
          !name.isEmpty() && folder().toAbsolutePath().normalize().endsWith(name.replace('.', '/'));
      root =
          lies
              ? folder().resolve("../".repeat(name.split("\\.", -1).length)).normalize()
              : folder();
    }
    return root;
  }

  /** Whether it has a package and lies in that package's folder, which a pasted file never does. */
  boolean liesInItsPackage() {
    return !isAsPasted() && decoded().contains("package") && !root().equals(folder());
  }

  CompileException fault(long line, String causeAndRemedy) {
    return new CompileException(file + ":" + line + ": " + causeAndRemedy, line);
  }

  /** This file as javac takes it, with the given text. */
  public JavaFileObject forJavac(String content) {
    return new SimpleJavaFileObject(file.toAbsolutePath().toUri(), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return content;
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

  /** A Main.java is taken to be meant for pasting, so it must have a class Main. */
  boolean isSubmission() {
    return use != Use.TIDIED && file.endsWith(Role.SOLUTION.fileName());
  }
}
