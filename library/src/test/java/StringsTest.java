import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Texts of few letters and much repetition, against comparing letter by letter. */
class StringsTest {
  private static final int[][] ALPHABETS = {
    {0}, {'a', 'b'}, {0, 1, 2}, {Integer.MIN_VALUE, -1, Integer.MAX_VALUE}
  };

  private static int[] text(int n, Random random) {
    int[] letters = ALPHABETS[random.nextInt(ALPHABETS.length)];
    int[] text = new int[n];
    int period = 1 + random.nextInt(n + 1);
    for (int i = 0; i < n; i++) {
      text[i] =
          i >= period && random.nextInt(20) > 0
              ? text[i - period]
              : letters[random.nextInt(letters.length)];
    }
    return text;
  }

  private static int shared(int[] text, int a, int b) {
    int differs = Arrays.mismatch(text, a, text.length, text, b, text.length);
    return differs < 0 ? text.length - a : differs;
  }

  @Property(seed = "1", tries = 300)
  void selfMatches(@ForAll @IntRange(max = 150) int n, @ForAll Random random) {
    int[] text = text(n, random);
    assertArrayEquals(
        IntStream.range(0, n).map(i -> shared(text, 0, i)).toArray(), Strings.zFunction(text));
    assertArrayEquals(
        IntStream.range(0, n)
            .map(
                i ->
                    IntStream.rangeClosed(0, i)
                        .filter(k -> Arrays.equals(text, 0, k, text, i + 1 - k, i + 1))
                        .max()
                        .orElseThrow())
            .toArray(),
        Strings.prefixFunction(text));
    int[] lengths = new int[Math.max(0, 2 * n - 1)];
    for (int centre = 0; centre < lengths.length; centre++) {
      for (int i = centre / 2, j = centre - i; i >= 0 && j < n && text[i] == text[j]; i--, j++) {
        lengths[centre] = j - i + 1;
      }
    }
    assertArrayEquals(lengths, Strings.palindromes(text));
  }

  @Property(seed = "1", tries = 500)
  void suffixes(@ForAll @IntRange(max = 150) int n, @ForAll Random random) {
    int[] text = text(n, random);
    int[] order =
        IntStream.range(0, n)
            .boxed()
            .sorted((a, b) -> Arrays.compare(text, a, n, text, b, n))
            .mapToInt(i -> i)
            .toArray();
    assertArrayEquals(order, SuffixArray.of(text));
    assertArrayEquals(
        IntStream.range(1, n).map(i -> shared(text, order[i - 1], order[i])).toArray(),
        SuffixArray.commonPrefixes(text, order));
  }

  @Property(seed = "1", tries = 100)
  void hashesAreEqualJustWhereRangesAre(@ForAll @IntRange(max = 80) int n, @ForAll Random random) {
    int[] text = text(n, random);
    RollingHash whole = new RollingHash(text);
    Set<String> ranges = new HashSet<>();
    Set<Long> hashes = new HashSet<>();
    for (int step = 0; step < 200; step++) {
      int[] range = random.ints(2, 0, n + 1).sorted().toArray();
      int[] part = Arrays.copyOfRange(text, range[0], range[1]);
      long hash = whole.hash(range[0], range[1]);
      assertEquals(new RollingHash(part).hash(0, part.length), hash);
      assertEquals(ranges.add(Arrays.toString(part)), hashes.add(hash));
    }
  }

  @Property(seed = "1", tries = 50)
  void aStringIsItsChars(@ForAll String text) {
    int[] chars = text.chars().toArray();
    int[] order = SuffixArray.of(text);
    assertArrayEquals(
        new int[][] {
          Strings.zFunction(chars),
          Strings.prefixFunction(chars),
          Strings.palindromes(chars),
          SuffixArray.of(chars),
          SuffixArray.commonPrefixes(chars, order)
        },
        new int[][] {
          Strings.zFunction(text),
          Strings.prefixFunction(text),
          Strings.palindromes(text),
          order,
          SuffixArray.commonPrefixes(text, order)
        });
    assertEquals(
        new RollingHash(chars).hash(0, chars.length), new RollingHash(text).hash(0, chars.length));
  }
}
