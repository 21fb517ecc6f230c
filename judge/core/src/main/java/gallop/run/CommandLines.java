package gallop.run;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Windows hands a program one line, not words. These follow its C runtime's rules for quoting. */
final class CommandLines {
  private static final Pattern WORD = Pattern.compile("(?:\\\\\"|\"(?:\\\\\"|[^\"])*+\"?|\\S)++");

  private CommandLines() {}

  static List<String> split(String line) {
    return WORD.matcher(line)
        .results()
        .map(word -> word.group().replaceAll("(?<!\\\\)\"", "").replace("\\\"", "\""))
        .toList();
  }

  /** A doubled quote keeps cmd, too, inside the quotes, where it obeys no character. */
  static String join(List<String> words) {
    return words.stream()
        .map(word -> '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\"\"") + '"')
        .collect(Collectors.joining(" "));
  }

  /** PowerShell completes a folder as ".\my folder\", whose last backslash escapes the quote. */
  static String withoutStrayQuote(String word) {
    return word.indexOf('"') == word.length() - 1 ? StringUtils.chop(word) : word;
  }

  /** cmd takes the slash in ./checker for the start of an option. */
  static String withBackslashes(String command) {
    String program = StringUtils.substringBefore(command, " ");
    return program.replace('/', '\\') + command.substring(program.length());
  }
}
