import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastWriterTest {
  private static final int BUFFER_SIZE = 1 << 16;

  @Property(seed = "1")
  void agreesWithStringConcatenation(
      @ForAll int i, @ForAll long l, @ForAll char c, @ForAll String s) {
    String printed =
        written(
            out -> {
              out.print(i);
              out.print(c);
              out.print(l);
              out.print(s);
              out.println();
              out.println(i);
              out.println(c);
              out.println(l);
              out.println(s);
            });
    assertEquals("" + i + c + l + s + "\n" + i + "\n" + c + "\n" + l + "\n" + s + "\n", printed);
  }

  @Test
  void printsObjectsCharArraysAndNull() {
    String printed =
        written(
            out -> {
              out.print(new StringBuilder("a"));
              out.print(new char[] {'b', 'c'});
              out.print('\u0080');
              out.print((String) null);
              out.println(List.of(1, 2));
              out.println(new char[] {'d'});
              out.println((Object) null);
            });
    assertEquals("abc\u0080null[1, 2]\nd\nnull\n", printed);
  }

  @Property(seed = "1", tries = 100)
  void arraysHaveSpacesBetweenTheirValues(@ForAll int[] ints, @ForAll long[] longs) {
    assertEquals(
        (Arrays.toString(ints) + "\n" + Arrays.toString(longs) + "\n").replaceAll("[\\[\\],]", ""),
        written(
            out -> {
              out.println(ints);
              out.println(longs);
            }));
  }

  @Test
  void numbersOfEveryLength() {
    for (long power : LongStream.iterate(1, last -> 10 * last).limit(19).toArray()) {
      for (long value :
          new long[] {power - 1, power, power + 1, -power, 1 - power, Long.MIN_VALUE}) {
        assertEquals(Long.toString(value), written(out -> out.print(value)));
      }
    }
  }

  @Test
  void gridsHaveARowOnEachLineAndPrintfIgnoresTheLocale() {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertEquals(
          "1 2\n3\n#.\n.#\n0.5 1.0\n  7 1.50\n",
          written(
              out -> {
                out.println(new int[][] {{1, 2}, {3}});
                out.println(new char[][] {{'#', '.'}, {'.', '#'}});
                out.println(new double[] {0.5, 1});
                out.printf("%3d %.2f%n", 7, 1.5);
              }));
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void writesAcrossEveryPlaceOfTheBufferBoundary() {
    for (int room = 0; room <= 20; room++) {
      String padding = "x".repeat(BUFFER_SIZE - room);
      String printed =
          written(
              out -> {
                out.print(padding);
                out.print(Integer.MIN_VALUE);
                out.println('\u99ac');
                out.print(padding + padding);
              });
      assertEquals(padding + "-2147483648\u99ac\n" + padding + padding, printed);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1.5, 2, 1.50",
    "0.125, 2, 0.12",
    "0.375, 2, 0.38",
    "1.005, 2, 1.00",
    "9.999, 2, 10.00",
    "2.5, 0, 2",
    "-1.26, 1, -1.3",
    "-0.001, 2, 0.00",
    "1e-10, 12, 0.000000000100",
    "1e20, 1, 100000000000000000000.0",
    "NaN, 2, NaN",
    "-Infinity, 2, -Infinity"
  })
  void printsDecimalsTheSameInGerman(double value, int decimals, String expected) {
    Locale original = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertEquals(expected + "\n", written(out -> out.println(value, decimals)));
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void twoIntegersAreAPairAndOnlyARealHasDecimals() {
    assertEquals("3 4\n", written(out -> out.println(3, 4)));
    assertEquals("9007199254740993 -4\n", written(out -> out.println(9007199254740993L, -4)));
    assertEquals("3 4000000000\n", written(out -> out.println(3, 4_000_000_000L)));
    assertEquals("3 4", written(out -> out.print(3, 4)));
    assertEquals("3 4", written(out -> out.print(3L, 4L)));
    assertEquals("2.500\n", written(out -> out.println(2.5, 3)));
    assertEquals("3.0000\n", written(out -> out.println((double) 3, 4)));
  }

  @Test
  void severalValuesOfAnyKindShareALine() {
    assertEquals("1 2 -3000000000\n", written(out -> out.println(1, 2, -3_000_000_000L)));
    assertEquals("? 7\n", written(out -> out.println('?', 7)));
    assertEquals("7 L\n", written(out -> out.println(7, 'L')));
    assertEquals("? 7 8\n", written(out -> out.println('?', 7, 8)));
    assertEquals("Case 0.5 ab\n", written(out -> out.println("Case", 0.5, new char[] {'a', 'b'})));
    assertEquals(
        "2 1 5\n", written(out -> out.println(2, Sequences.countedFromOne(new int[] {0, 4}))));
  }

  @Test
  void yesOrNo() {
    assertEquals("Yes\n", written(out -> out.printlnYesNo(true)));
    assertEquals("No\n", written(out -> out.printlnYesNo(false)));
  }

  @Test
  void numbersWithNothingBetweenThemMayFillTheBuffer() {
    String printed =
        written(out -> LongStream.range(0, BUFFER_SIZE).forEach(i -> out.print(-123456789L)));
    assertEquals("-123456789".repeat(BUFFER_SIZE), printed);
  }

  @Test
  void refusesAnImpossibleNumberOfDecimals() {
    assertThrows(IllegalArgumentException.class, () -> written(out -> out.print(1.0, 1L << 32)));
    assertThrows(IllegalArgumentException.class, () -> written(out -> out.print(1.0, -1)));
  }

  @Test
  void flushSendsEverythingOnceAndThroughOtherBuffers() {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    FastWriter out = new FastWriter(new BufferedOutputStream(sink));
    out.println(1);
    assertEquals("", sink.toString(UTF_8));
    out.flush();
    out.flush();
    assertEquals("1\n", sink.toString(UTF_8));
  }

  @Test
  void closeClosesTheStream() {
    OutputStream sink = OutputStream.nullOutputStream();
    FastWriter out = new FastWriter(sink);
    out.close();
    assertThrows(IOException.class, () -> sink.write(1));
    out.print(1);
    assertThrows(UncheckedIOException.class, out::flush);
  }

  private static String written(Consumer<FastWriter> printing) {
    ByteArrayOutputStream sink = new ByteArrayOutputStream();
    try (FastWriter out = new FastWriter(sink)) {
      printing.accept(out);
    }
    return sink.toString(UTF_8);
  }
}
