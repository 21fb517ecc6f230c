package gallop.compile;

import java.io.IOException;
import java.util.Set;

/**
 * A source as javac is given it. Each line has the number that it has in the file.
 *
 * @param classes the simple names under which javac may find it in its package
 * @param added the imports that were added to the text
 */
public record Unit(
    Source source, String text, String packageName, Set<String> classes, String added) {
  public static Unit alone(Source source) throws IOException {
    source.requireReadable();
    return new Unit(source, source.decoded(), "", Set.of(), "");
  }

  // A record's generated equals and hashCode take tens of milliseconds on their first call.
  @Override
  public boolean equals(Object other) {
    return other instanceof Unit unit && unit.source.file().equals(source.file());
  }

  @Override
  public int hashCode() {
    return source.file().hashCode();
  }

  /** Whether it is a class of the kit's library. */
  public boolean isKits() {
    return source.decoded().startsWith(Kit.PACKAGE_LINE);
  }
}
