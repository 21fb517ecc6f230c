package gallop.statement;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A part of a statement, with its headings: in small letters and with no spaces, signs or numbers.
 */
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

  private static final int LONGEST_HEADING = 80;

  private final Pattern headings;

  Part(String headings) {
    this.headings = Pattern.compile("(" + headings + ")(copy|复制|복사|скопировать)*");
  }

  static Optional<Part> headedBy(String line) {
    // The end of a sentence, an item of a list and a line with a formula are no headings.
    if (line.length() > LONGEST_HEADING || line.matches("[a-z]+\\.\\s*|\\d\\. .*|.*[$`].*")) {
      return Optional.empty();
    }
    String word = line.replaceAll("\\P{L}", "").toLowerCase(Locale.ROOT);
    return Stream.of(values()).filter(part -> part.headings.matcher(word).matches()).findFirst();
  }
}
