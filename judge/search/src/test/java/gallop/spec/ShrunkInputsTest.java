package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.testing.Shrinking;
import gallop.testing.Specs;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ShrunkInputsTest {
  @Property(tries = 40, seed = "12")
  void everyInputThatShrinkingTriesIsValid(@ForAll Statement statement, @ForAll long seed)
      throws Exception {
    Spec spec = Specs.of(statement.spec);
    Input first = spec.make(Specs.recipe(spec, seed, 50));
    Input smallest =
        Shrinking.shrink(
            spec,
            first,
            20,
            input -> {
              String text = new String(input.content().bytes(), UTF_8);
              assertTrue(statement.allows(text), text);
              return input.hash() % 4 != 0;
            });
    assertTrue(smallest.tokens() <= first.tokens());
  }
}
