package gallop.hint;

import gallop.compile.MarkedSource;
import gallop.compile.Source;
import gallop.compile.SourceOutline;
import gallop.verdict.Place;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** The user's own part of a solution, without its comments. Each line keeps its number. */
record Code(String file, String text) {
  static Code of(Source source) {
    String own = MarkedSource.split(source.tidied().decoded()).own();
    StringBuilder text = new StringBuilder();
    for (int at = 0, end; at < own.length(); at = end) {
      end = SourceOutline.endOfComment(own, at);
      if (end > at) {
        text.append(own.substring(at, end).replaceAll("[^\n]", " "));
      } else {
        end = Math.max(at + 1, SourceOutline.endOfLiteral(own, at));
        text.append(own, at, end);
      }
    }
    return new Code(source.file().getFileName().toString(), text.toString());
  }

  List<MatchResult> find(String pattern) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }

  Place placeOf(MatchResult match) {
    return placeAt(match.start());
  }

  Place placeAt(int offset) {
    return new Place(file, 1 + StringUtils.countMatches(text.substring(0, offset), '\n'));
  }
}
