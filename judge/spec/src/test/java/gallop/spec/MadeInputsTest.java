package gallop.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.draws.Draws;
import gallop.problem.Content;
import gallop.testing.Specs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class MadeInputsTest {
  private static final Map<Statement, Spec> SPECS =
      Stream.of(Statement.values())
          .collect(Collectors.toMap(one -> one, one -> Specs.of(one.spec)));

  private static String text(Content content) throws IOException {
    return new String(content.bytes(), UTF_8);
  }

  private static Input small(Statement statement, long seed, int run) {
    return SPECS.get(statement).make(Specs.recipe(SPECS.get(statement), seed, run));
  }

  @Property(tries = 1000, seed = "12")
  void whateverStressMakesIsValidAndItsTapeMakesItAgain(
      @ForAll Statement statement, @ForAll long seed, @ForAll @IntRange(max = 5000) int run)
      throws IOException {
    Input input = small(statement, seed, run);
    String text = text(input.content());
    assertTrue(statement.allows(text), text);
    Recipe replay = new Recipe(0, 0, Draws.Mode.REPLAY, input.tape());
    assertEquals(text, text(SPECS.get(statement).make(replay).content()));
  }

  @Property(tries = 30, seed = "12")
  void everyShapeIsValid(@ForAll Statement statement, @ForAll @IntRange(max = 1000) int seed)
      throws IOException {
    Spec spec = SPECS.get(statement);
    for (Shape shape :
        Stream.concat(Stream.of(Shape.SMALLEST), spec.largestShapes().stream()).toList()) {
      assertTrue(statement.allows(text(spec.make(shape, seed).content())), shape::toString);
    }
  }

  @Property(tries = 3000, seed = "12")
  void oneChangedTokenIsCaughtJustWhenItBreaksARule(@ForAll Statement statement, @ForAll long seed)
      throws IOException {
    Random random = new Random(seed);
    String[] tokens = text(small(statement, seed, 50).content()).split("\\s+");
    int at = random.nextInt(tokens.length);
    String other = tokens[random.nextInt(tokens.length)];
    String near =
        tokens[at].matches("-?\\d+")
            ? Long.toString(Long.parseLong(tokens[at]) + (random.nextBoolean() ? 1 : -1))
            : "AB.R".charAt(random.nextInt(4)) + tokens[at].substring(1);
    tokens[at] = List.of(near, near, other, "", tokens[at] + " " + other).get(random.nextInt(5));
    String changed = String.join(" ", tokens);
    assertEquals(
        statement.allows(changed), Specs.fault(SPECS.get(statement), changed).isEmpty(), changed);
  }
}
