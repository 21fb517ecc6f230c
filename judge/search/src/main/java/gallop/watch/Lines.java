package gallop.watch;

import gallop.compile.Build;
import gallop.compile.Kit;
import gallop.compile.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * The lines of a solution, numbered on from one file to the next, so that one int names a place.
 * The kit's own code has no numbers, be it bundled or not.
 */
final class Lines {
  // A class file has 16 bits for a line.
  private static final int MOST = 0xFFFF;
  private static final int LONGEST_CODE = 100;
  private static final int SAME_PER_EDIT = 2;
  private static final Pattern WRAPS = Pattern.compile("//\\s*wraps\\b");

  private record Range(Unit unit, int before, int count) {}

  private final Build build;
  private final Map<Unit, Range> ranges = new HashMap<>();
  private final List<String> code = new ArrayList<>();
  private final Set<Integer> kits = new HashSet<>();

  Lines(Build build) throws IOException {
    this.build = build;
    for (Unit unit : build.units()) {
      if (!unit.isKits()) {
        List<String> own = unit.source().decoded().lines().toList();
        ranges.put(unit, new Range(unit, code.size(), own.size()));
        code.addAll(own);
      }
    }
    for (String type : build.origins().keySet()) {
      findKitsLines(type);
    }
  }

  /**
   * A class's name is not enough, as users name their own like the kit's. In a true copy, which may
   * be edited or from an older release, the lines that differ are watched.
   */
  private void findKitsLines(String type) throws IOException {
    String outermost = type.replaceFirst("(?<=.)\\$.*", "");
    if (!Kit.has(outermost)) {
      return;
    }
    String original = Kit.text(outermost);
    ClassNode node = new ClassNode();
    new ClassReader(build.classes().files().get(type)).accept(node, 0);
    Map<Boolean, Set<Integer>> byMatch =
        node.methods.stream()
            .flatMap(method -> Stream.of(method.instructions.toArray()))
            .map(at -> at instanceof LineNumberNode line ? number(type, line.line) : 0)
            .collect(
                Collectors.partitioningBy(
                    number -> original.contains(code(number).strip()), Collectors.toSet()));
    if (byMatch.get(true).size() > SAME_PER_EDIT * byMatch.get(false).size()) {
      kits.addAll(byMatch.get(true));
    }
  }

  boolean areTooMany() {
    return code.size() > MOST;
  }

  /** The number of a line of a class, or 0 if it has none. */
  int number(String type, int line) {
    int number = number(build.origins().get(type), line);
    return kits.contains(number) ? 0 : number;
  }

  int number(Unit file, int line) {
    Range range = ranges.get(file);
    return range == null || line > range.count() ? 0 : range.before() + line;
  }

  boolean saysWraps(int number) {
    return WRAPS.matcher(code(number)).find();
  }

  private String code(int number) {
    return number >= 1 && number <= code.size() ? code.get(number - 1) : "";
  }

  /** The mark is a line's number, with Checks.EXCUSED added for a wrap that seems meant. */
  Finding finding(int mark, String what) {
    int number = mark % Checks.EXCUSED;
    Range range =
        ranges.values().stream()
            .filter(any -> any.before() < number && number <= any.before() + any.count())
            .findFirst()
            .orElseThrow();
    return new Finding(
        range.unit().source().file(),
        number - range.before(),
        mark,
        what,
        StringUtils.abbreviate(code(number).strip(), LONGEST_CODE));
  }
}
