package gallop.statement;

import gallop.problem.SetupException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Document;

/** A statement, cut at its headings into sections and samples. */
public final class Statement {
  /** Each part comes with its headings, in small letters and with no spaces, signs or numbers. */
  enum Part {
    STORY("problemstatement|(problem)?description|statement|题目描述|问题描述|問題文"),
    INPUT(
        "inputs?(format|specification|data)?(file.*|inputarrives.*)?|输入(格式|描述)?|入力|입력|входныеданные"),
    OUTPUT(
        "outputs?(format|specification|data)?(file.*|printoutput.*)?|输出(格式|描述)?|出力|출력|выходныеданные"),
    CONSTRAINTS("constr[a-z]{3,6}|limits|数据(范围|规模).{0,4}|制約|제한|ограничения"),
    HINTS("说明|提示|说明提示"),
    NOTES("notes?|hints?|explanation|partial(scores?|points?)|subtasks?|scoring|来源|样例解释|部分点"),
    EXAMPLES("examples?|samples?|样例|输入输出样例|примеры?"),
    SAMPLE_INPUT("(sample|example)input|input(sample|example)|样例输入|输入样例|入力例|예제입력"),
    SAMPLE_OUTPUT("(sample|example)output|output(sample|example)|样例输出|输出样例|出力例|예제출력");

    private final Pattern headings;

    Part(String headings) {
      this.headings = Pattern.compile("(" + headings + ")(copy|复制|복사|скопировать)*");
    }

    static Optional<Part> headedBy(String line) {
      if (line.length() > LONGEST_HEADING || line.matches("[a-z]+\\.\\s*|\\d\\. .*")) {
        return Optional.empty();
      }
      String word = line.replaceAll("\\P{L}", "").toLowerCase(Locale.ROOT);
      return Stream.of(values()).filter(part -> part.headings.matcher(word).matches()).findFirst();
    }
  }

  private static final int LONGEST_HEADING = 80;
  private static final int LONGEST_TEXT = 300_000;
  private static final int LONGEST_SECTION = 16_000;
  private static final int MOST_INPUT_LINES = 150;
  private static final int LONGEST_LINE = 2000;

  private final String source;
  private final String text;
  private final String title;
  private final String url;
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
    return !copied || joined(Part.INPUT, Part.CONSTRAINTS).contains("^");
  }

  /** Whether a section that may hold rules is longer than any real one, and so is not read. */
  boolean isTooLong() {
    return Stream.of(Part.INPUT, Part.CONSTRAINTS, Part.HINTS).anyMatch(this::isTooLong)
        || lines(Part.INPUT).size() > MOST_INPUT_LINES;
  }

  private boolean isTooLong(Part part) {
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
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.replaceFirst("^\\s*(?:(?:[-*•+]|\\d\\.)\\s+)*", ""))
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
