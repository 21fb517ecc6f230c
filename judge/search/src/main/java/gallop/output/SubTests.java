package gallop.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import gallop.problem.Content;
import gallop.spec.Spec;
import java.io.IOException;
import java.util.List;

/**
 * An input that is t and then t tests.
 *
 * @param input in Latin-1, which keeps a character for each byte
 * @param offsets those before, between and after the sub-tests
 */
record SubTests(Spec spec, String input, List<Integer> offsets) {
  /** An input that breaks the spec has none. */
  static SubTests of(Spec spec, Content input) throws IOException {
    return new SubTests(spec, new String(input.bytes(), ISO_8859_1), spec.read(input).subTests());
  }

  int count() {
    return Math.max(0, offsets.size() - 1);
  }

  /** An input of its own, with the sub-tests from first to last, which count from 1. */
  Content part(int first, int last) {
    String body = input.substring(offsets.get(first - 1), offsets.get(last));
    String text = (last - first + 1) + "\n" + body.replaceFirst("^\\s*\n", "") + "\n";
    return Content.of(text.getBytes(ISO_8859_1));
  }

  /** A rule such as t >= 2 may forbid a part. */
  boolean allows(Content part) throws IOException {
    return spec.read(part).violation().isEmpty();
  }
}
