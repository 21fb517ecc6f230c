package gallop.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** A Java file split at the marker line. The user's own code is above it, and the bundle below. */
public record MarkedSource(String own, Optional<String> marker, String below) {
  private static final String MARKER = "// ==== Gallop library";
  private static final String TRIMMED = " --trim";
  private static final Pattern MARKER_LINE = Pattern.compile("(?m)^[ \\t]*" + MARKER + ".*");

  public static MarkedSource split(String text) {
    Matcher marker = MARKER_LINE.matcher(text);
    return text.contains(MARKER) && marker.find()
        ? new MarkedSource(
            text.substring(0, marker.start()),
            Optional.of(marker.group()),
            text.substring(marker.end()))
        : new MarkedSource(text, Optional.empty(), "");
  }

  /** The marker line and the classes. The checksum lets a later release recognise its own work. */
  public static String section(String classes, boolean trimmed) {
    return MARKER
        + ": 'gallop bundle"
        + (trimmed ? TRIMMED : "")
        + "' rewrites all below this line. "
        + checksum(classes)
        + " ====\n\n"
        + classes;
  }

  /** Whether there is a marker, and all below it is as a bundler wrote it. */
  public boolean isIntact() {
    return marker.filter(line -> line.contains(checksum(below))).isPresent();
  }

  public boolean isTrimmed() {
    return marker.filter(line -> line.contains(TRIMMED)).isPresent();
  }

  public static String checksum(String text) {
    CRC32 crc = new CRC32();
    crc.update(normal(text).getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  /** Editors and git change line ends unasked, and that is no edit. */
  public static String normal(String text) {
    return text.strip().lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
  }
}
