package gallop.statement;

import gallop.statement.Statement.Part;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Gathers the samples' inputs and answers, and pairs them in their order. */
final class SampleReader {
  private static final int LONGEST_MENDED = 8000;
  private static final int LONGEST_PROSE = 300;
  private static final String PROSE =
      ".*([A-Za-z]{2},? (\\S+ )*[a-z]{2}|\\p{IsHan}.*[。：]|\\$.*\\$|[\\x{1D400}-\\x{1D7FF}≤×]|[_^]\\{).*|[A-Z][a-z]*,? .*[.,: ]";

  /** What stands under one heading: a block, or else plain lines whose end has to be found. */
  private static final class Piece {
    final Part part;
    final List<String> lines = new ArrayList<>();
    boolean isBlock;

    Piece(Part part) {
      this.part = part;
    }
  }

  private final List<Piece> pieces = new ArrayList<>();
  // A table has both headings first, and then both blocks.
  private final List<Piece> waiting = new ArrayList<>();

  private final Set<String> labels = new HashSet<>();
  private final CopiedText copiedText;

  SampleReader(CopiedText copiedText) {
    this.copiedText = copiedText;
  }

  /** Call it at each heading. */
  void start(Part part) {
    waiting.removeIf(piece -> !String.join("", piece.lines).isBlank() || piece.part == part);
    if (part == Part.SAMPLE_INPUT || part == Part.SAMPLE_OUTPUT) {
      pieces.add(new Piece(part));
      waiting.add(pieces.get(pieces.size() - 1));
    } else {
      waiting.clear();
    }
  }

  void takeLine(String line) {
    if (!waiting.isEmpty() && !line.strip().matches("Copy|复制")) {
      waiting.get(waiting.size() - 1).lines.add(line);
    }
  }

  /** Whether the block is a sample's, by its heading or by a fence like ```input1. */
  boolean takeBlock(String fence, List<String> block) {
    if (waiting.isEmpty() && fence.matches("\\s*```\\s*(in|out)put[\\d|,]*\\s*")) {
      // An explanation may show another output under the same label.
      if (!labels.add(fence) && fence.matches(".*\\d.*")) {
        return true;
      }
      start(fence.contains("input") ? Part.SAMPLE_INPUT : Part.SAMPLE_OUTPUT);
    } else if (waiting.isEmpty()) {
      return false;
    }
    Piece piece = waiting.remove(0);
    piece.isBlock = true;
    piece.lines.clear();
    piece.lines.addAll(block);
    return true;
  }

  /** How many inputs there are. A page in two languages has each of them twice. */
  int count() {
    return (int)
        texts(Part.SAMPLE_INPUT).stream().filter(input -> !input.isEmpty()).distinct().count();
  }

  /** Those whose answers are certain. There are none unless each input has its answer. */
  List<Sample> pairs() {
    List<String> inputs = texts(Part.SAMPLE_INPUT);
    List<String> answers = texts(Part.SAMPLE_OUTPUT);
    boolean alike =
        pieces.stream().allMatch(piece -> piece.isBlock)
            || answers.stream().allMatch(SampleReader::isOdd);
    return IntStream.range(0, inputs.size() == answers.size() ? inputs.size() : 0)
        .filter(i -> alike || !isOdd(answers.get(i)))
        .mapToObj(i -> new Sample(inputs.get(i), answers.get(i)))
        .filter(sample -> !(sample.input() + sample.output()).isBlank())
        .distinct()
        .toList();
  }

  /** Whether it may be the explanation of an empty answer, or a number and then part of one. */
  private static boolean isOdd(String answer) {
    List<String> lines = answer.lines().toList();
    return isProse(answer)
        || (lines.size() > 1 && lines.get(0).matches("\\d+") && lines.get(1).matches("[a-z(+=]"));
  }

  private static boolean isProse(String text) {
    return StringUtils.left(text.lines().findFirst().orElse(""), LONGEST_PROSE).matches(PROSE);
  }

  private List<String> texts(Part part) {
    return pieces.stream().filter(piece -> piece.part == part).map(this::text).toList();
  }

  private String text(Piece piece) {
    List<String> lines = piece.lines.stream().dropWhile(String::isBlank).toList();
    if (!piece.isBlock && piece.part == Part.SAMPLE_OUTPUT && !lines.isEmpty()) {
      lines = lines.subList(0, answerLength(lines));
    }
    String text = String.join("\n", lines).replace('\u00A0', ' ').stripTrailing();
    return text.isEmpty() ? "" : text + "\n";
  }

  /** Nothing marks the end of an answer in plain text. An explanation, or the page, follows it. */
  private int answerLength(List<String> lines) {
    String first = lines.get(0);
    String text = String.join("\n", lines);
    List<String> mended =
        text.length() > LONGEST_MENDED ? lines : copiedText.mend(text).lines().toList();
    int end = 1;
    for (; end < Math.min(lines.size(), mended.size()); end++) {
      String line = mended.get(end);
      String next = end + 1 < mended.size() ? mended.get(end + 1) : "";
      boolean goesOn = !next.isBlank() && (isLike(next, first) || next.matches("[^\\p{L}=<>(]*"));
      if (line.isBlank()
          ? !goesOn || isProse(next) != isProse(first)
          : isProse(line) && !isLike(line, first)) {
        break;
      }
    }
    return end;
  }

  /** The lines of one answer mostly start alike, but for their numbers. */
  private static boolean isLike(String line, String first) {
    return line.split("[ \\d]", 2)[0].equals(first.split("[ \\d]", 2)[0])
        && isProse(line) == isProse(first);
  }
}
