package gallop.statement;

import gallop.problem.SetupException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;

/** A statement, cut at its headings into sections and samples. */
public final class Statement {
  private static final int LONGEST_TEXT = 300_000;
  private static final int LONGEST_SECTION = 16_000;
  private static final int MOST_INPUT_LINES = 150;
  private static final int LONGEST_LINE = 2000;

  private final String source;
  private final String text;
  private final String title;
  private final String url;
  // Whether its formulas have dollars; and whether it has neither those nor blocks.
  private final boolean typeset;
  private final boolean copied;
  private final Map<Part, List<String>> sections = new EnumMap<>(Part.class);
  private final Map<Part, List<String>> marked = new EnumMap<>(Part.class);
  private final CopiedText copiedText;
  private final SampleReader reader;
  private final List<Sample> samples;

  private Statement(String source, String text, String title, String url) {
    this.source = source;
    if (text.length() > LONGEST_TEXT) {
      throw refusal("has too much text for a statement; copy one problem's part");
    }
    this.text = text;
    this.title = title;
    this.url = url;
    typeset = StringUtils.countMatches(text, '$') >= 6;
    copied = !typeset && !text.contains("```");
    if (copied && CopiedText.isTrimmed(text)) {
      throw refusal(
          "has lost the spaces that copied lines end in; paste it with 'import -' instead");
    }
    copiedText = new CopiedText(text);
    reader = new SampleReader(copiedText);
    split(text.lines().toList());
    if (reader.isOverfull()) {
      throw refusal("has too many samples for a statement; copy one problem's part");
    }
    samples = reader.pairs();
  }

  /** The source is only for messages. The URL may be empty. */
  public static Statement ofPage(String source, Document page, String url) {
    String address =
        StringUtils.firstNonEmpty(
            url,
            page.select("link[rel=canonical]").attr("href"),
            page.select("meta[property=og:url]").attr("content"),
            page.nodeStream(Comment.class)
                .map(comment -> comment.getData().strip())
                .filter(comment -> comment.startsWith("saved from url="))
                .map(comment -> StringUtils.substringAfter(comment, ")"))
                .findFirst()
                .orElse(""));
    String text = Markup.ofHtml(page.body(), false);
    return new Statement(source, text, page.title(), StringUtils.defaultString(address));
  }

  /** Markdown, or any other text. */
  public static Statement ofText(String source, String text, String url) {
    String lines = text.replaceAll("\r\n?", "\n").replace("\uFEFF", "");
    // A space at a line's end means something in copied text, but not if every line has one.
    boolean padded = lines.lines().allMatch(line -> line.isEmpty() || line.matches(".*[ \t]"));
    lines = padded ? lines.replaceAll("(?m)[ \t]++$", "") : lines;
    return new Statement(
        source, lines.length() > LONGEST_TEXT ? lines : Markup.ofMarkdown(lines), "", url);
  }

  private void split(List<String> lines) {
    Part part = Part.STORY;
    boolean inExamples = false;
    for (int at = 0; at < lines.size(); at++) {
      String line = lines.get(at);
      if (line.strip().startsWith("```")) {
        List<String> block =
            lines.subList(at + 1, lines.size()).stream()
                .takeWhile(next -> !next.strip().startsWith("```"))
                .toList();
        at += block.size() + 1;
        if (reader.takeBlock(line, block)) {
          part = Part.EXAMPLES;
        } else {
          block.forEach(adderTo(part, "> "));
        }
        continue;
      }
      Optional<Part> heading = Part.headedBy(line);
      if (heading.isEmpty()) {
        reader.takeLine(line);
        adderTo(part, "").accept(line);
        continue;
      }
      Part before = part;
      part = heading.get();
      boolean isStream = part == Part.INPUT || part == Part.OUTPUT;
      inExamples = part == Part.EXAMPLES || (inExamples && part != Part.STORY);
      if (isStream && (inExamples || line.matches(".*\\d.*"))) {
        part = part == Part.INPUT ? Part.SAMPLE_INPUT : Part.SAMPLE_OUTPUT;
      }
      reader.start(part);
      // Where a page has the statement in several languages, the last one counts.
      if (part == Part.STORY) {
        sections.clear();
      } else if (part == Part.INPUT && before != part && sections.containsKey(part)) {
        sections.remove(part).forEach(adderTo(Part.STORY, "")); // That was no heading after all.
      }
    }
  }

  private Consumer<String> adderTo(Part part, String prefix) {
    return line -> sections.computeIfAbsent(part, key -> new ArrayList<>()).add(prefix + line);
  }

  public List<Sample> samples() {
    return samples;
  }

  /** How many samples it shows, which is more than it gives if an answer is not certain. */
  public int sampleCount() {
    return reader.count();
  }

  /** Whether it has neither a section on the input nor a sample, and so is no statement. */
  public boolean isEmpty() {
    return !sections.containsKey(Part.INPUT) && sampleCount() == 0;
  }

  public SetupException refusal(String causeAndRemedy) {
    return new SetupException(source, causeAndRemedy);
  }

  String text() {
    return text;
  }

  String title() {
    return title;
  }

  public String url() {
    return url;
  }

  /** Whether a power cannot have been flattened, as 10^9 is to 109 in some copied text. */
  boolean keepsExponents() {
    return typeset || joined(Part.INPUT, Part.CONSTRAINTS).contains("^");
  }

  /** Whether a section that may hold rules is longer than any real one, and so is not read. */
  boolean isTooLong() {
    return Stream.of(Part.INPUT, Part.CONSTRAINTS, Part.HINTS).anyMatch(this::isTooLong)
        || lines(Part.INPUT).size() > MOST_INPUT_LINES;
  }

  boolean isTooLong(Part part) {
    List<String> lines = sections.getOrDefault(part, List.of());
    return lines.stream().mapToInt(line -> line.length() + 1).sum() > LONGEST_SECTION
        || lines.stream().anyMatch(line -> line.length() > LONGEST_LINE);
  }

  /** A section's lines, with their formulas marked. Those of a block start with a >. */
  List<String> lines(Part part) {
    return marked.computeIfAbsent(part, this::mark);
  }

  String joined(Part... parts) {
    return Stream.of(parts).flatMap(part -> lines(part).stream()).collect(Collectors.joining("\n"));
  }

  private List<String> mark(Part part) {
    String section =
        isTooLong(part) ? "" : String.join("\n", sections.getOrDefault(part, List.of()));
    return (copied ? copiedText.mend(section) : section)
        .replaceAll("(?<=[a-z,]) *\n *(?=[a-z]{2})", " ") // A sentence that was wrapped.
        .lines()
        .map(line -> line.replaceFirst("^\\s*(?:(?:[-*•+]|\\d\\.|##+)\\s+)*", ""))
        .map(line -> Marker.mark(StringUtils.left(line, LONGEST_LINE), typeset).strip())
        .filter(line -> !line.isEmpty() && !line.equals(">"))
        .toList();
  }

  List<String> sentences(Part part) {
    String gap = "(?<=[.!?])(?<!\\.\\.|[ie]\\.[eg]\\.)\\s+(?=[A-Z⟨(])(?![^⟨]*⟩)|(?<=[。；])";
    return lines(part).stream()
        .flatMap(line -> Stream.of(line.split(gap, -1)))
        .filter(sentence -> !sentence.isBlank())
        .toList();
  }
}
