package gallop.intake;

import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The checkers that come with a judge, as settings. Where Gallop has no comparison that is quite
 * the same, the next stricter one stands in, so that it passes nothing which the checker rejects.
 */
final class StandardCheckers {
  private static final String EITHER = "float-tolerance";
  private static final String ABSOLUTE = "float-absolute-tolerance";
  private static final String RELATIVE = "float-relative-tolerance";

  private StandardCheckers() {}

  /** Takes a name such as testlib/wcmp, and the error that a DMOJ package allows in a number. */
  static Optional<Map<String, String>> settings(String name, String error) {
    return Optional.ofNullable(
        switch (name) {
          case "testlib/wcmp", "testlib/ncmp", "testlib/icmp", "testlib/hcmp" -> text("tokens");
          case "testlib/caseicmp", "testlib/casencmp", "testlib/casewcmp" -> text("tokens");
          case "testlib/yesno", "testlib/nyesno" ->
              Map.of("compare", "tokens", "ignore-case", "true");
          case "testlib/rcmp4" -> numbers("tokens", EITHER, "1e-4");
          case "testlib/rcmp6", "testlib/dcmp" -> numbers("tokens", EITHER, "1e-6");
          case "testlib/rcmp9" -> numbers("tokens", EITHER, "1e-9");
          case "testlib/rcmp", "testlib/acmp" -> numbers("tokens", ABSOLUTE, "1.5e-6");
          case "testlib/rncmp" -> numbers("tokens", ABSOLUTE, "1.5e-5");
          case "testlib/lcmp", "dmoj/linecount", "hydro/default" -> text("lines");
          case "testlib/fcmp", "hydro/strict" -> text("strict");
          case "dmoj/rstripped" -> text("spaces");
          case "dmoj/identical" -> text("exact");
          case "dmoj/standard" -> text("token-lines");
          case "dmoj/floats", "dmoj/floatsdefault" -> numbers("token-lines", EITHER, error);
          case "dmoj/floatsabs", "dmoj/floatsabsolute" -> numbers("token-lines", ABSOLUTE, error);
          case "dmoj/floatsrel", "dmoj/floatsrelative" -> numbers("token-lines", RELATIVE, error);
          default -> null;
        });
  }

  private static Map<String, String> text(String compare) {
    return new TreeMap<>(Map.of("compare", compare, "ignore-case", "false"));
  }

  private static Map<String, String> numbers(String compare, String kind, String error) {
    Map<String, String> settings = text(compare);
    settings.putAll(Map.of(kind, error, "integers-as-floats", "true"));
    return settings;
  }
}
