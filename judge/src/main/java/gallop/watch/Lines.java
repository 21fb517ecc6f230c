package gallop.watch;

import gallop.compile.Build;
import gallop.compile.MarkedSource;
import gallop.compile.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The lines that the user wrote, numbered on from one file to the next, so that one int names a
 * place. The kit's own code has no numbers, be it bundled or not.
 */
final class Lines {
  private static final int LONGEST_CODE = 100;
  // A class file has 16 bits for a line.
  private static final int MOST = 0xFFFF;

  private record Range(Unit unit, int before, int count) {}

  private final Build build;
  private final Map<Unit, Range> ranges = new HashMap<>();
  private final List<String> code = new ArrayList<>();

  Lines(Build build) {
    this.build = build;
    Stream.concat(Stream.of(build.start()), build.others().stream())
        .filter(unit -> !unit.isKits())
        .forEach(
            unit -> {
              List<String> own = MarkedSource.split(unit.source().decoded()).own().lines().toList();
              ranges.put(unit, new Range(unit, code.size(), own.size()));
              code.addAll(own);
            });
  }

  boolean areTooMany() {
    return code.size() > MOST;
  }

  /** The number of a line of a class, or 0 if it has none. */
  int number(String type, int line) {
    Range range = ranges.get(build.origins().get(type));
    return range == null || line > range.count() ? 0 : range.before() + line;
  }

  String code(int number) {
    return number >= 1 && number <= code.size() ? code.get(number - 1) : "";
  }

  Finding finding(int number, String what) {
    Range range =
        ranges.values().stream()
            .filter(any -> any.before() < number && number <= any.before() + any.count())
            .findFirst()
            .orElseThrow();
    return new Finding(
        range.unit().source().file(),
        number - range.before(),
        number,
        what,
        StringUtils.abbreviate(code(number).strip(), LONGEST_CODE));
  }
}
