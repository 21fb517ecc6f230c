package gallop.compile;

import java.util.Set;

/**
 * A source as javac is given it. Each line has the number that it has in the file.
 *
 * @param classes the simple names under which javac may find it in its package
 * @param added the imports that the text has, and the file has not
 */
public record Unit(
    Source source, String text, String packageName, Set<String> classes, String added) {
  public static Unit alone(Source source) throws CompileException {
    source.requireReadable();
    return new Unit(source, source.decoded(), "", Set.of(), "");
  }

  // Written out, as a record's own take tens of milliseconds to link.
  @Override
  public boolean equals(Object other) {
    return other instanceof Unit unit && unit.source.file().equals(source.file());
  }

  @Override
  public int hashCode() {
    return source.file().hashCode();
  }

  public boolean isKits() {
    return packageName.equals(Kit.PACKAGE);
  }
}
