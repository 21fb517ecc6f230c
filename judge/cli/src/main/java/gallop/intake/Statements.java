package gallop.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Content;
import gallop.problem.SetupException;
import gallop.statement.Statement;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;

/** Gets a statement from a file, a pipe, a paste or a page. */
public final class Statements {
  static final int LARGEST = 4 << 20;
  private static final int MOST_TAGS = 100_000;
  private static final Pattern HTML =
      Pattern.compile("(?is)\\s*<(!|\\?xml|html|head|body|meta|div|span).*");

  private Statements() {}

  public static boolean isUrl(String source) {
    return source.matches("(?is)https?://.*");
  }

  /** A package is a folder, an archive or XML. */
  public static boolean isOne(Path file) throws IOException {
    String name = String.valueOf(file.getFileName());
    return Files.isRegularFile(file)
        && (name.matches("(?i).*\\.(x?html?|md|markdown|txt|text)")
            || (!name.contains(".") && Content.of(file).isText()));
  }

  public static Statement read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    }
  }

  public static Statement read(String source, InputStream in) throws IOException {
    return of(source, in.readNBytes(LARGEST + 1), null, "");
  }

  public static Statement typed(InputStream in, int longestLine, Charset charset)
      throws IOException {
    String text = PastedCase.typed(in, longestLine, charset, "save the statement in a file");
    return of("stdin", text.getBytes(ISO_8859_1), null, "");
  }

  /** With no charset, the bytes say theirs or are UTF-8. The URL may be empty. */
  static Statement of(String source, byte[] bytes, Charset charset, String url) throws IOException {
    if (bytes.length > LARGEST) {
      throw new SetupException(source, "is over 4 MB; copy the statement's text, and paste it");
    }
    String text =
        new String(bytes, charset == null ? Content.of(bytes).charset() : charset)
            .replace("\uFEFF", "");
    if (HTML.matcher(text).matches() && !text.contains("\n```")) {
      if (StringUtils.countMatches(text, '<') > MOST_TAGS) {
        throw new SetupException(
            source, "has too many tags; copy the statement's text, and paste it");
      }
      Document page =
          Jsoup.parse(new ByteArrayInputStream(bytes), charset == null ? null : charset.name(), "");
      boolean asksForPassword = !page.select("input[type=password]").isEmpty();
      Statement statement = Statement.ofPage(source, page, url);
      if (statement.isEmpty()
          && page.title().matches("(?i).*(just a moment|captcha|attention required|denied).*")) {
        throw new SetupException(source, "is a page that blocks programs; " + Fetcher.REMEDY);
      } else if (statement.isEmpty() && asksForPassword) {
        throw new SetupException(source, "is a login page; log in, and then " + Fetcher.REMEDY);
      }
      return statement;
    } else if (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0) {
      throw new SetupException(source, "is not text in UTF-8; save it as that");
    }
    return Statement.ofText(source, text, url);
  }
}
