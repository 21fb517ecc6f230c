package gallop.statement;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Gathers the samples' inputs and answers, and pairs them in their order. */
final class SampleReader {
  private static final int MOST_SAMPLES = 100;
  private static final int MOST_MENDED = 500;
  private static final int LONGEST_PROSE = 300;
  private static final String PROSE =
      ".*([A-Za-z]{2},? (\\S+ )*[a-z]{2}|\\p{IsHan}.*[。：]|\\$.*\\$|[\\x{1D400}-\\x{1D7FF}≤×]|[_^]\\{|\\\\frac).*|[A-Z][a-z]*,? .*[.,: ]";
  private static final Pattern EQUATION = Pattern.compile("[\\w)!]=[\\w({]|\\d[<>]\\d");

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

  boolean isOverfull() {
    return pieces.size() > 2 * MOST_SAMPLES;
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
    boolean inBlocks = pieces.stream().allMatch(piece -> piece.isBlock);
    // Among answers that are no prose, one that is must be the explanation of an empty answer.
    boolean allProse = answers.stream().allMatch(SampleReader::isProse);
    return IntStream.range(0, inputs.size() == answers.size() ? inputs.size() : 0)
        .filter(
            i ->
                inBlocks
                    || (isProse(answers.get(i)) == allProse && !mayEndInFormula(answers.get(i))))
        .mapToObj(i -> new Sample(inputs.get(i), answers.get(i)))
        .filter(sample -> !(sample.input() + sample.output()).isBlank())
        .distinct()
        .toList();
  }

  /** An explanation may start with a formula, whole or in pieces, that looks like more answer. */
  private static boolean mayEndInFormula(String answer) {
    String first = StringUtils.substringBefore(answer, '\n');
    return answer.matches("(?s)[\\d .-]+\n[a-z(+=]\n.*")
        || (EQUATION.matcher(answer).find() && !EQUATION.matcher(first).find());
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
  private int answerLength(List<String> copied) {
    int mended = Math.min(copied.size(), MOST_MENDED);
    List<String> lines = new ArrayList<>();
    copiedText
        .withFormulas(String.join("\n", copied.subList(0, mended)))
        .lines()
        .forEach(lines::add);
    lines.addAll(copied.subList(mended, copied.size()));
    int end = 1;
    while (end < Math.min(lines.size(), copied.size())) {
      // A blank line is within the answer if the answer goes on after it.
      boolean blank = lines.get(end).isBlank() && end + 1 < lines.size();
      if (!isMoreOf(lines.get(0), lines.get(blank ? end + 1 : end), blank)) {
        break;
      }
      end++;
    }
    return end;
  }

  /** The lines of one answer mostly start alike, or have no words at all. */
  private static boolean isMoreOf(String first, String line, boolean afterBlank) {
    String word = line.split("[ \\d]", 2)[0];
    if (line.isBlank() || (line.matches(".*[A-Za-z],? ") && !first.matches(".*[A-Za-z] "))) {
      return false; // A sentence that goes on with a formula.
    } else if (!word.isEmpty() && first.startsWith(word) && isProse(line) == isProse(first)) {
      return true;
    }
    return !isProse(line) && (!afterBlank || line.matches("[^\\p{L}=<>(,]*"));
  }
}
