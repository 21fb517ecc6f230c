package gallop.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What a file declares and mentions, found in one pass over its words. That is many times quicker
 * than javac's parser, and works on a broken file. It only picks the files that javac may load, so
 * an extra name does no harm.
 */
public final class SourceOutline {
  private static final Set<String> KINDS = Set.of("class", "interface", "enum", "record");

  String packageName = "";
  final Set<String> topLevel = new HashSet<>();
  // Nested and local classes too.
  final Set<String> declared = new HashSet<>();
  // A dotted name such as a.b.C.d counts as one.
  final Set<String> names = new LinkedHashSet<>();
  // The simple names that are imported one by one.
  final Set<String> imported = new HashSet<>();
  // For "import java.util.*", this holds "java.util".
  final List<String> wildcardImports = new ArrayList<>();
  // Where the package line and the imports end.
  int headerEnd;
  // The offset of the first non-ASCII character outside comments and names.
  int firstNonAscii = -1;

  private int depth;
  // The words of the current statement: its first, and the one before the current.
  private String first = "";
  private String previous = "";

  SourceOutline(String text) {
    String name = "";
    char[] chars = text.toCharArray();
    for (int at = 0, end; at < chars.length; at = end) {
      char c = chars[at];
      end = at + 1;
      if (c <= ' ') {
        continue;
      }
      if (Character.isJavaIdentifierStart(c)) {
        while (end < chars.length && Character.isJavaIdentifierPart(chars[end])) {
          end++;
        }
        String word = text.substring(at, end);
        if (name.endsWith(".")) {
          name += word;
        } else {
          take(name);
          name = word;
        }
      } else if (c == '.' && !name.isEmpty()) {
        name += ".";
      } else if (c == '/' && endOfComment(text, at) > at) {
        end = endOfComment(text, at);
      } else {
        take(name);
        name = "";
        end = Math.max(end, endOfLiteral(text, at));
        punctuate(c, end);
        for (int i = at; i < end && firstNonAscii < 0; i++) {
          firstNonAscii = chars[i] > 0x7F ? i : -1;
        }
      }
    }
  }

  private void take(String name) {
    if (name.isEmpty()) {
      return;
    } else if (previous.equals("package")) {
      packageName = name;
    } else if (KINDS.contains(previous)) {
      declared.add(name);
      if (depth == 0) {
        topLevel.add(name);
      }
    } else if (first.equals("import") && name.endsWith(".")) {
      wildcardImports.add(name.substring(0, name.length() - 1));
    } else if (first.equals("import")) {
      imported.add(name.substring(name.lastIndexOf('.') + 1));
    }
    names.add(name);
    first = first.isEmpty() ? name : first;
    previous = name;
  }

  private void punctuate(char c, int end) {
    depth += c == '{' ? 1 : c == '}' ? -1 : 0;
    previous = "";
    if (c == ';') {
      headerEnd = first.equals("package") || first.equals("import") ? end : headerEnd;
      first = "";
    }
  }

  /** The end of the comment that starts at this offset, or the offset itself if none does. */
  public static int endOfComment(String text, int at) {
    if (text.startsWith("/*", at)) {
      int close = text.indexOf("*/", at + 2);
      return close < 0 ? text.length() : close + 2;
    }
    int end = at;
    if (text.startsWith("//", at)) {
      while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
    }
    return end;
  }

  /** The same for a string, a character or a text block. */
  public static int endOfLiteral(String text, int at) {
    char c = text.charAt(at);
    if (c != '"' && c != '\'') {
      return at;
    }
    String quote = text.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(c);
    int end = at + quote.length();
    while (end < text.length()
        && !text.startsWith(quote, end)
        && (quote.length() > 1 || text.charAt(end) != '\n')) {
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    return Math.min(text.length(), end + quote.length());
  }
}
