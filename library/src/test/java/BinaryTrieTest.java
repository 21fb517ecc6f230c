import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BinaryTrieTest {
  @Property(seed = "1", tries = 150)
  void agreesWithSortingTheResults(
      @ForAll @IntRange(min = 1, max = 63) int bits, @ForAll Random random) {
    long[] pool =
        LongStream.generate(() -> Samples.signed(bits, random) & Long.MAX_VALUE)
            .limit(30)
            .toArray();
    BinaryTrie trie = new BinaryTrie();
    List<Long> model = new ArrayList<>();
    for (int step = 0; step < 100; step++) {
      long value = pool[random.nextInt(pool.length)];
      if (random.nextInt(5) < 2) {
        trie.add(value);
        model.add(value);
      } else {
        assertEquals(model.remove(Long.valueOf(value)), trie.remove(value));
      }
      assertEquals(model.stream().filter(v -> v == value).count(), trie.count(value));
      assertEquals(model.contains(value), trie.contains(value));
      long mask = pool[random.nextInt(pool.length)];
      long[] results = model.stream().mapToLong(v -> v ^ mask).sorted().toArray();
      assertArrayEquals(
          results, IntStream.range(0, trie.size()).mapToLong(k -> trie.kthXor(mask, k)).toArray());
      for (long bound : new long[] {value ^ mask, (value ^ mask) + 1, Samples.signed(63, random)}) {
        assertEquals(
            Arrays.stream(results).filter(r -> r < bound).count(), trie.countXorBelow(mask, bound));
      }
      if (results.length > 0) {
        assertEquals(results[0], trie.minXor(mask));
        assertEquals(results[results.length - 1], trie.maxXor(mask));
      }
    }
  }

  @Test
  void refusesASignAndAnEmptyTrie() {
    assertThrows(IllegalArgumentException.class, () -> new BinaryTrie().add(-1));
    assertThrows(IndexOutOfBoundsException.class, () -> new BinaryTrie().minXor(0));
  }
}
