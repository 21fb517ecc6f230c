package gallop.cli;

import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Recovers the harness's arguments on Windows, which hands a program one line and not words. */
final class WindowsArguments {
  private static final Pattern WORD = Pattern.compile("(?:\\\\\"|\"(?:\\\\\"|[^\"])*+\"?|\\S)++");

  private WindowsArguments() {}

  /**
   * java.exe turns each letter that the system's code page lacks into another, or into a ?. The
   * environment keeps them all, so bin\gallop.cmd leaves the line there too.
   */
  static String[] asTyped(String[] received) {
    String line = System.getenv().getOrDefault("GALLOP_LINE", "");
    boolean whole =
        Charset.forName(System.getProperty("native.encoding")).newEncoder().canEncode(line);
    return (whole ? Stream.of(received) : split(line).stream())
        .map(WindowsArguments::withoutStrayQuote)
        .toArray(String[]::new);
  }

  /** Follows the C runtime's rules for quoting. */
  static List<String> split(String line) {
    return WORD.matcher(line)
        .results()
        .map(word -> word.group().replaceAll("(?<!\\\\)\"", "").replace("\\\"", "\""))
        .toList();
  }

  /** PowerShell completes a folder as ".\my folder\", whose last backslash escapes the quote. */
  static String withoutStrayQuote(String word) {
    return word.indexOf('"') == word.length() - 1 ? StringUtils.chop(word) : word;
  }
}
