package gallop.compile;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A compiled program, and what it was made from.
 *
 * @param start the file that has the main method
 * @param origins the file of each class, by its internal name
 */
public record Build(Classes classes, Unit start, Map<String, Unit> origins) {
  /** The files that it needs besides its own. */
  public List<Unit> others() {
    return origins.values().stream()
        .filter(unit -> !unit.equals(start))
        .distinct()
        .sorted(Comparator.comparing(Unit::isKits).thenComparing(unit -> unit.source().file()))
        .toList();
  }

  /** All its files, the one with the main method first. */
  public List<Unit> units() {
    return Stream.concat(Stream.of(start), others().stream()).toList();
  }

  /** Whether it uses this file, or holds a bundled or merged copy of it. */
  boolean holds(Unit other) {
    String copies =
        start.source().isMadeByCheck() ? start.text() : MarkedSource.split(start.text()).below();
    return origins.values().stream()
            .anyMatch(unit -> unit.equals(other) || unit.source().isSameFile(other.source()))
        || !Collections.disjoint(new SourceOutline(copies).declared, other.classes());
  }

  /** The first few files by name, for a message. */
  public static String list(List<Unit> units) {
    List<String> names =
        units.stream()
            .limit(units.size() > 4 ? 3 : 4)
            .map(unit -> unit.source().file().getFileName())
            .map(Path::toString)
            .toList();
    return String.join(", ", names)
        + (units.size() > names.size() ? " and " + (units.size() - names.size()) + " more" : "");
  }
}
