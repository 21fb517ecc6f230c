package gallop.statement;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** Turns HTML into the little of Markdown that matters here: fences, $formulas$ and `code`. */
final class Markup implements NodeFilter {
  private static final String TAGS =
      "/?(?:p|br|div|span|ul|ol|li|pre|code|tt|var|su[bp]|em|strong|font|center|details|summary"
          + "|h[1-6]|del|img|table|tbody|t[rdh])(?: [^<>]*)?/?>|/?[abisu]>|a href";
  private static final Pattern FENCE = Pattern.compile("(?ms)^ *```.*?(?:^ *```|\\z)");

  private final StringBuilder text = new StringBuilder();
  private final boolean keepsLines;
  // The outermost elements of these kinds around the current node.
  private Element formula;
  private Element block;

  private Markup(boolean keepsLines) {
    this.keepsLines = keepsLines;
  }

  static String ofHtml(Element page, boolean keepsLines) {
    // A page that was saved after its formulas were drawn has both their TeX and the drawing.
    for (Element tex : page.select("script[type^=math/tex], .katex annotation")) {
      Element drawn = tex.closest(".katex");
      (drawn == null ? tex : drawn).replaceWith(new Element("var").text(tex.data() + tex.text()));
    }
    page.select("script, style, button, s, del, [class^=MathJax], .input-output-copier").remove();
    Markup markup = new Markup(keepsLines);
    page.filter(markup);
    return markup.text.toString();
  }

  /** Markdown may hold HTML, but not in its fences, and the sign in a < b starts no tag. */
  static String ofMarkdown(String source) {
    StringBuilder text = new StringBuilder();
    int end = 0;
    for (Matcher fence = FENCE.matcher(source); fence.find(); end = fence.end()) {
      text.append(withoutTags(source.substring(end, fence.start()))).append(fence.group());
    }
    return text.append(withoutTags(source.substring(end))).toString();
  }

  private static String withoutTags(String part) {
    String html = part.replaceAll("<(?!" + TAGS + ")", "&lt;");
    boolean plain = !html.contains("<") && !part.matches("(?s).*&(lt|gt|amp|nbsp|quot);.*");
    return plain ? part : ofHtml(Jsoup.parseBodyFragment(html).body(), true);
  }

  @Override
  public FilterResult head(Node node, int depth) {
    if (node instanceof TextNode words) {
      String whole = words.getWholeText();
      text.append(keepsLines || block != null ? whole : whole.replaceAll("\\s+", " "));
    } else if (node instanceof Element element) {
      if (formula == null && (element.nameIs("var") || isMath(element))) {
        formula = element;
      } else if (block == null && element.nameIs("pre")) {
        block = element;
      }
      text.append(element.nameIs("br") ? "\n" : "");
      mark(element, true);
    }
    return FilterResult.CONTINUE;
  }

  private static boolean isMath(Element element) {
    return element.hasClass("math") || element.hasClass("tex-span");
  }

  @Override
  public FilterResult tail(Node node, int depth) {
    if (node instanceof Element element) {
      mark(element, false);
      formula = element.equals(formula) ? null : formula;
      block = element.equals(block) ? null : block;
    }
    return FilterResult.CONTINUE;
  }

  private void mark(Element element, boolean opens) {
    String tag = element.normalName();
    if (element.isBlock() && !text.isEmpty() && text.charAt(text.length() - 1) != '\n') {
      text.append('\n');
    }
    if (element.equals(block)) {
      text.append("```\n");
    } else if (element.equals(formula)) {
      // Some pages have the dollars inside the element already.
      text.append(element.ownText().matches("(\\$|\\\\\\().*") ? "" : "$");
    } else if (tag.equals("sub") || tag.equals("sup")) {
      text.append(!opens ? "}" : tag.equals("sub") ? "_{" : "^{");
    } else if (block == null
        && (tag.equals("code") || tag.equals("tt") || element.hasClass("tex-font-style-tt"))) {
      text.append('`');
    }
  }
}
