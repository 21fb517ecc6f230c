import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.InputMismatchException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FastReaderTest {
  private static final int BUFFER_SIZE = 1 << 16;

  enum Call {
    NEXT,
    NEXT_INT,
    NEXT_LONG,
    NEXT_DOUBLE,
    NEXT_LINE,
    HAS_NEXT,
    HAS_NEXT_LINE
  }

  @Test
  void readsCharsAndValuesThatAreCountedFromOne() {
    FastReader in = reader("a\u99ac 1 2147483647 3\n0");
    assertArrayEquals(new char[] {'a', '\u99ac'}, in.nextChars());
    assertEquals(0, in.nextIndex());
    assertArrayEquals(new int[] {Integer.MAX_VALUE - 1, 2}, in.nextIndices(2));
    assertFails("line 2: expected an integer from 1 to 2147483647, found 0", in::nextIndex);
  }

  @Test
  void readsArraysAndGrids() {
    FastReader in =
        new FastReader(
            new ByteArrayInputStream("1 2\r\n3 4\n5000000000\n#.\r\n.#\n###".getBytes(UTF_8)));
    assertArrayEquals(new int[][] {{1, 2}, {3, 4}}, in.nextIntGrid(2, 2));
    assertArrayEquals(new long[][] {{5_000_000_000L}}, in.nextLongGrid(1, 1));
    assertArrayEquals(new char[][] {{'#', '.'}, {'.', '#'}}, in.nextCharGrid(2, 2));
    assertEquals(
        "line 6: expected a row of 2 characters, found ###",
        assertThrows(InputMismatchException.class, () -> in.nextCharGrid(1, 2)).getMessage());
  }

  @Property(seed = "1", tries = 3000)
  void agreesWithTheModelUnderShortReads(
      @ForAll("texts") String text,
      @ForAll @Size(min = 5, max = 30) List<Call> calls,
      @ForAll @IntRange(min = 1, max = 200) int chunk)
      throws Exception {
    FastReader reader = new FastReader(new ChunkedInput(text.getBytes(UTF_8), () -> chunk));
    Model model = new Model(text);
    for (Call call : calls) {
      assertEquals(outcome(() -> model.make(call)), outcome(() -> make(reader, call)), call.name());
    }
  }

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<String> spaces =
        Arbitraries.of(
            " ", "\n", "\r\n", "\r", "\t", "\f", "\u00a0", "\u3000", "\u2003", "\u200b", "\ufeff");
    Arbitrary<String> words =
        Arbitraries.of(
            "-",
            "+",
            ".",
            "0",
            "e",
            "/",
            ":",
            "\b",
            "\16",
            "\u00a1",
            "\u00e0",
            "\u0800",
            "\u99ac",
            "\ud83d\udc0e",
            "\32");
    Arbitrary<String> numbers =
        Arbitraries.oneOf(Arbitraries.integers(), Arbitraries.longs(), Arbitraries.doubles())
            .map(String::valueOf);
    return Arbitraries.oneOf(spaces, Arbitraries.just(" "), words, numbers)
        .list()
        .ofMaxSize(30)
        .map(parts -> String.join("", parts));
  }

  @Test
  void readsAcrossEveryPlaceOfTheBufferBoundary() {
    String text = "-9223372036854775808\u00a0+17\r\n\u3000\u99ac\u00e9 2.5e3 \r\n\u99ac b\r\n42";
    for (int before = 0; before <= text.getBytes(UTF_8).length + 2; before++) {
      FastReader in = reader("7" + " ".repeat(BUFFER_SIZE - 1 - before) + text);
      assertEquals(7, in.nextInt());
      assertEquals(Long.MIN_VALUE, in.nextLong());
      assertEquals(17, in.nextInt());
      assertEquals("\u99ac\u00e9", in.next());
      assertEquals(2500.0, in.nextDouble());
      assertEquals(" ", in.nextLine());
      assertEquals("\u99ac b", in.nextLine());
      assertEquals(42, in.nextInt());
      assertFalse(in.hasNext());
    }
  }

  @Test
  void readsTokensAndLinesLongerThanTheBuffer() {
    String token = "ab\u99ac".repeat(BUFFER_SIZE);
    FastReader in = reader(token + "\n" + token + " " + token + "\r\n");
    assertEquals(token, in.next());
    assertEquals("", in.nextLine());
    assertEquals(token + " " + token, in.nextLine());
    assertFalse(in.hasNextLine());
  }

  @Test
  void asksForNoByteBeyondTheOneThatEndsAValue() {
    ChunkedInput stream = new ChunkedInput("12\n-3 word\n1.5\na b\n\nx\n".getBytes(UTF_8), () -> 1);
    FastReader in = new FastReader(stream);
    assertEquals(0, stream.delivered());
    assertEquals(List.of(12, 3), List.of(in.nextInt(), stream.delivered()));
    assertEquals(List.of(true, 4), List.of(in.hasNext(), stream.delivered()));
    assertEquals(List.of(-3L, 6), List.of(in.nextLong(), stream.delivered()));
    assertEquals(List.of("word", 11), List.of(in.next(), stream.delivered()));
    assertEquals(List.of(1.5, 15), List.of(in.nextDouble(), stream.delivered()));
    assertEquals(List.of("", 15), List.of(in.nextLine(), stream.delivered()));
    assertEquals(List.of("a b", 19), List.of(in.nextLine(), stream.delivered()));
    assertEquals(List.of("", 20), List.of(in.nextLine(), stream.delivered()));
  }

  @Test
  void asksForNoMoreAfterATokenThatIsNotAscii() {
    ChunkedInput stream = new ChunkedInput("\u00e0\n\u99ac\nx\n".getBytes(UTF_8), () -> 1);
    FastReader in = new FastReader(stream);
    assertEquals(List.of("\u00e0", 3), List.of(in.next(), stream.delivered()));
    assertEquals(List.of("\u99ac", 7), List.of(in.next(), stream.delivered()));
  }

  @Test
  void replaysNothingAfterTheEnd() {
    FastReader in = reader("3 10\n20");
    assertEquals(List.of(3, 10, 20), List.of(in.nextInt(), in.nextInt(), in.nextInt()));
    assertFails("line 2: the text ends too early", in::nextInt);
    assertFails("line 2: the text ends too early", in::nextInt);
  }

  @Test
  void readsSignsAndExponents() {
    FastReader in = reader("+5 .5 1e-3 -0 0000000000000000000000007 9223372036854775807 ");
    assertEquals(5, in.nextInt());
    assertEquals(0.5, in.nextDouble());
    assertEquals(0.001, in.nextDouble());
    assertEquals(0, in.nextInt());
    assertEquals(7, in.nextInt());
    assertEquals(Long.MAX_VALUE, in.nextLong());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "9223372036854775808",
        "-9223372036854775809",
        "18446744073709551617",
        "99999999999999999999",
        "-",
        "--1",
        "1-",
        "1.0",
        "1,2",
        "12a"
      })
  void rejectsWhatIsNoLong(String token) {
    FastReader in = reader("1 " + token + " ");
    assertEquals(1, in.nextLong());
    assertFails("line 1: expected an integer of at most 64 bits, found " + token, in::nextLong);
  }

  @Test
  void messagesGiveTheLineAndWhatWasFound() {
    FastReader in = reader("skipped\n1\n\n8\r\n9 0\n2147483648\n\33~\u99ac\n" + "x".repeat(31));
    in.nextLine();
    assertEquals(1, in.nextInt(1, 8));
    assertEquals(8, in.nextInt(1, 8));
    assertFails("line 5: expected an integer from 1 to 8, found 9", () -> in.nextInt(1, 8));
    assertFails("line 5: expected an integer from 1 to 8, found 0", () -> in.nextInt(1, 8));
    assertFails(
        "line 6: expected an integer from -2147483648 to 2147483647, found 2147483648",
        in::nextInt);
    assertFails("line 7: expected a number, found <U+001B>~<U+99AC>", in::nextDouble);
    assertFails("line 8: expected a number, found " + "x".repeat(30) + "...", in::nextDouble);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE"})
  void namesUtf16(String charset) {
    byte[] bytes = "12 3\n".getBytes(Charset.forName(charset));
    for (Call call : List.of(Call.NEXT, Call.NEXT_INT, Call.NEXT_LINE)) {
      FastReader in = new FastReader(new ByteArrayInputStream(bytes));
      assertFails("the text is UTF-16 or binary and must be saved as UTF-8", () -> make(in, call));
    }
  }

  @Test
  void quotesATokenOfThirtyCharactersWhole() {
    String token = "x".repeat(30);
    assertFails("line 1: expected a number, found " + token, reader(token)::nextDouble);
  }

  @Test
  void aReadOfNoBytesIsNotTheEnd() {
    Iterator<Integer> chunks = List.of(1, 0, 1).iterator();
    InputStream stream = new ChunkedInput("12".getBytes(UTF_8), chunks::next);
    assertEquals(12, new FastReader(stream).nextInt());
  }

  @Test
  void brokenUtf8SwallowsNoSpaceAndMakesNone() {
    // A lone first byte, a cut-off character, and a space in a form that UTF-8 forbids.
    byte[] bytes = "a\u00e3 \u00e3\u0080 b\u00e0\u0080\u00a0c \u00c2".getBytes(ISO_8859_1);
    FastReader in = new FastReader(new ByteArrayInputStream(bytes));
    assertEquals("a\ufffd", in.next());
    assertEquals("\ufffd", in.next());
    assertEquals("b\ufffd\ufffd\ufffdc", in.next());
    assertEquals("\ufffd", in.next());
  }

  @Test
  void passesOnAFailureOfTheStream() throws IOException {
    InputStream closed = InputStream.nullInputStream();
    closed.close();
    assertThrows(UncheckedIOException.class, new FastReader(closed)::next);
  }

  @Test
  void hasNextKeepsTheIndentOfALine() {
    FastReader in = reader("\ufeff  a\n\nb");
    assertTrue(in.hasNext());
    assertEquals("  a", in.nextLine());
    assertTrue(in.hasNext());
    assertEquals("", in.nextLine());
  }

  private static FastReader reader(String text) {
    return new FastReader(new ChunkedInput(text.getBytes(UTF_8), () -> Integer.MAX_VALUE));
  }

  private static void assertFails(String message, Executable call) {
    assertEquals(message, assertThrows(NoSuchElementException.class, call).getMessage());
  }

  private static Object make(FastReader in, Call call) {
    return switch (call) {
      case NEXT -> in.next();
      case NEXT_INT -> in.nextInt();
      case NEXT_LONG -> in.nextLong();
      case NEXT_DOUBLE -> in.nextDouble();
      case NEXT_LINE -> in.nextLine();
      case HAS_NEXT -> in.hasNext();
      case HAS_NEXT_LINE -> in.hasNextLine();
    };
  }

  /** Returns the call's value, or the kind of its complaint. */
  private static Object outcome(Callable<Object> call) throws Exception {
    try {
      return call.call();
    } catch (NumberFormatException e) {
      return InputMismatchException.class;
    } catch (NoSuchElementException e) {
      return e.getClass();
    }
  }

  /** The reader's rules, on one string that holds the whole text. */
  private static final class Model {
    private static final Pattern TOKEN = Pattern.compile("[^\\s\\p{Z}\u200b\ufeff]+");

    private String rest;
    private boolean lineBegun;

    Model(String text) {
      rest = text.split("\32", -1)[0];
    }

    Object make(Call call) {
      return switch (call) {
        case NEXT -> next();
        case NEXT_INT -> Integer.parseInt(next());
        case NEXT_LONG -> Long.parseLong(next());
        case NEXT_DOUBLE -> Double.parseDouble(next());
        case NEXT_LINE -> nextLine();
        case HAS_NEXT -> TOKEN.matcher(rest).find();
        case HAS_NEXT_LINE -> hasNextLine();
      };
    }

    private String next() {
      Matcher token = TOKEN.matcher(rest);
      if (!token.find()) {
        rest = "";
        throw new NoSuchElementException();
      }
      rest = rest.substring(token.end());
      lineBegun = true;
      return token.group();
    }

    private boolean hasNextLine() {
      return lineBegun || !rest.matches("\ufeff?");
    }

    private String nextLine() {
      if (!hasNextLine()) {
        throw new NoSuchElementException();
      }
      String[] parts = rest.split("\n", 2);
      rest = parts.length == 2 ? parts[1] : "";
      lineBegun = false;
      return parts[0].replaceAll("\\A\ufeff|\r\\z", "");
    }
  }
}
