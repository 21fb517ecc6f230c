import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Few letters, from both ends of char, so that the words overlap in every way. */
class TriesTest {
  private static final String LETTERS = "\0a\uFFFF";

  private static String word(int longest, Random random) {
    StringBuilder word = new StringBuilder();
    random.ints(random.nextInt(longest + 1), 0, 3).forEach(i -> word.append(LETTERS.charAt(i)));
    return word.toString();
  }

  private static List<String> words(Random random) {
    return Stream.generate(() -> word(5, random)).limit(random.nextInt(12)).toList();
  }

  @Property(seed = "1", tries = 200)
  void aTrieCountsWordsAndPrefixes(@ForAll Random random) {
    List<String> words = words(random);
    Trie trie = new Trie();
    for (String word : words) {
      int node = trie.add(word);
      assertEquals(List.of(node, word.length()), List.of(trie.find(word), trie.depth(node)));
      for (int i = word.length() - 1; i >= 0; i--, node = trie.parent(node)) {
        assertEquals(word.charAt(i), trie.letter(node));
        assertEquals(node, trie.child(trie.parent(node), word.charAt(i)));
      }
      assertEquals(Trie.ROOT, node);
    }
    Stream<String> prefixes =
        words.stream()
            .flatMap(w -> IntStream.range(0, w.length()).mapToObj(i -> w.substring(0, i + 1)));
    assertEquals(prefixes.distinct().count() + 1, trie.nodes());
    for (int step = 0; step < 30; step++) {
      String prefix = word(4, random);
      int node = trie.find(prefix);
      assertEquals(words.stream().filter(prefix::equals).count(), trie.wordsAt(node));
      assertEquals(words.stream().filter(w -> w.startsWith(prefix)).count(), trie.wordsFrom(node));
    }
  }

  @Property(seed = "1", tries = 300)
  void matchingAgreesWithComparingEverywhere(@ForAll Random random) {
    List<String> patterns = words(random);
    String text = word(60, random);
    AhoCorasick matcher = new AhoCorasick(patterns.toArray(String[]::new));
    int[][] table = matcher.table(LETTERS);
    int[] counts = new int[patterns.size()];
    for (int end = 0, node = Trie.ROOT; end <= text.length(); end++) {
      if (end > 0) {
        int byTable = table[node][LETTERS.indexOf(text.charAt(end - 1))];
        node = matcher.next(node, text.charAt(end - 1));
        assertEquals(node, byTable);
      }
      String read = text.substring(0, end);
      List<String> ending = patterns.stream().filter(read::endsWith).toList();
      assertEquals(ending.size(), matcher.matches(node));
      assertEquals(
          ending.stream()
              .max(Comparator.comparing(String::length))
              .map(patterns::indexOf)
              .orElse(-1),
          matcher.longestMatch(node));
      Arrays.setAll(counts, i -> counts[i] + (read.endsWith(patterns.get(i)) ? 1 : 0));
    }
    assertArrayEquals(counts, matcher.occurrences(text));
  }

  @Test
  void aLinkLeadsToTheLongestShorterEnding() {
    AhoCorasick matcher = new AhoCorasick("abab", "bab", "ba", "b");
    assertEquals(8, matcher.nodes());
    assertEquals(matcher.node(1), matcher.link(matcher.node(0)));
    assertEquals(matcher.node(2), matcher.parent(matcher.node(1)));
    assertEquals(Trie.ROOT, matcher.link(matcher.node(3)));
  }
}
