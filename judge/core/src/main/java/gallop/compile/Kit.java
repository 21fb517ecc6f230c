package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** The sources of the kit's library, which the harness carries as text. */
public final class Kit {
  /**
   * The sources have no package, and Java hides such classes from all that have one. So they are
   * compiled into this one, and each file that uses them is given the imports.
   */
  public static final String PACKAGE = "gallop.library";

  public static final String PACKAGE_LINE = "package " + PACKAGE + ";";

  private static final Path FOLDER = Path.of("gallop-library");

  private Kit() {}

  public static boolean has(String name) {
    return Character.isUpperCase(name.charAt(0)) && resource(name) != null;
  }

  public static String text(String name) throws IOException {
    return IOUtils.toString(resource(name), UTF_8);
  }

  /** The class as part of the package. Every line keeps its number. */
  static Source inPackage(String name) throws IOException {
    String text = PACKAGE_LINE + text(name);
    return new Source(
        FOLDER.resolve(name + ".java"),
        text.replace("\nfinal class ", "\npublic final class ").getBytes(UTF_8));
  }

  /** A file as a message names it. The kit's are in no folder that the user could open. */
  public static Path shown(Path file) {
    return file.startsWith(FOLDER) ? file.getFileName() : file.normalize();
  }

  private static URL resource(String name) {
    return Kit.class.getResource("library/" + name + ".java");
  }
}
