package gallop.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.compile.Source;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/** A Main.java split at the marker line, below which all belongs to the bundler. */
record MarkedSource(String own, Optional<String> marker, String below) {
  private static final String MARKER = Source.LIBRARY_MARKER;
  private static final Pattern MARKER_LINE = Pattern.compile("(?m)^[ \\t]*" + MARKER + ".*");
  private static final Pattern CLASS_NAME = Pattern.compile("(?m)^final class (\\w+)");

  static MarkedSource split(String text) {
    Matcher marker = MARKER_LINE.matcher(text);
    return marker.find()
        ? new MarkedSource(
            text.substring(0, marker.start()),
            Optional.of(marker.group()),
            text.substring(marker.end()))
        : new MarkedSource(text, Optional.empty(), "");
  }

  /** The marker line and the classes. The checksum lets a later release recognise its own work. */
  static String section(String classes) {
    return MARKER
        + ": 'gallop bundle' rewrites all below this line. "
        + checksum(classes)
        + " ====\n\n"
        + classes;
  }

  /** Whether there is anything below the marker that a bundler did not write. */
  boolean isEditedBelow() throws IOException {
    if (marker.isEmpty() || marker.get().contains(checksum(below))) {
      return false;
    }
    // Whole classes may have been taken out, to be changed above the marker.
    String rest = normal(below).replaceAll("(?m)^static (?=final class)", "");
    for (MatchResult name : CLASS_NAME.matcher(rest).results().toList()) {
      if (LibraryClass.exists(name.group(1))) {
        rest = rest.replace(normal(new LibraryClass(name.group(1)).body(Map.of())), "");
      }
    }
    return !rest.isBlank();
  }

  private static String checksum(String text) {
    CRC32 crc = new CRC32();
    crc.update(normal(text).getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  /** Editors and git change line ends unasked, and that is no edit. */
  private static String normal(String text) {
    return text.strip().lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
  }
}
