package gallop.bench;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.function.IntConsumer;

/** Makes a random input for each of the library's examples, by its Library Checker problem. */
public final class ExampleInputs {
  private static final int PRIME = 998_244_353;
  private static final int BILLION = 1_000_000_000;
  private static final long QUINTILLION = (long) BILLION * BILLION;

  private final Random random = new Random(1);
  private final StringBuilder text = new StringBuilder();
  // Most of the problems allow 500,000 of everything, and the rest a fixed part of that.
  private final int n;
  private final int fifth;

  private ExampleInputs(int n) {
    this.n = n;
    fifth = n / 5;
  }

  public static String of(String name, int size) {
    ExampleInputs input = new ExampleInputs(size);
    input.make(name);
    return input.text.toString();
  }

  private void make(String name) {
    switch (name) {
      case "point_add_range_sum" ->
          line(n, n).values(n).either(() -> line(0, index(), value()), () -> add(1).range().line());
      case "staticrmq" -> line(n, n).values(n).times(n, i -> range().line());
      case "point_set_range_composite" ->
          line(n, n)
              .times(n, i -> line(value(), value()))
              .either(() -> line(0, index(), value(), value()), () -> add(1).range().line(value()));
      case "range_affine_range_sum" ->
          line(n, n)
              .values(n)
              .either(() -> add(0).range().line(value(), value()), () -> add(1).range().line());
      case "associative_array" ->
          line(2L * n)
              .times(
                  2 * n,
                  i ->
                      add(i % 2, index() * (QUINTILLION / n))
                          .line(i % 2 == 0 ? new long[] {large()} : new long[0]));
      case "ordered_set" ->
          line(n, n)
              .times(n, i -> add((long) i * (BILLION / n)))
              .line()
              .times(n, i -> line(i % 6, i % 6 == 2 ? 1 + index() : value()));
      case "unionfind" ->
          line(2L * fifth, 2L * fifth)
              .times(
                  2 * fifth,
                  i -> line(i % 2, random.nextInt(2 * fifth), random.nextInt(2 * fifth)));
      case "unionfind_with_potential" ->
          line(2L * fifth, 2L * fifth)
              .times(
                  2 * fifth,
                  i ->
                      add(i % 2, random.nextInt(2 * fifth), random.nextInt(2 * fifth))
                          .line(i % 2 == 0 ? new long[] {value()} : new long[0]));
      case "queue_operate_all_composite" ->
          line(n)
              .times(
                  n / 5,
                  i ->
                      line(0, value(), value())
                          .line(2, value())
                          .line(0, value(), value())
                          .line(1)
                          .line(2, value()));
      case "set_xor_min" ->
          // Each second removal finds its value, and the first value stays.
          line(n)
              .times(
                  n / 5,
                  i ->
                      line(0, spread(2L * i))
                          .line(0, spread(2L * i + 1))
                          .line(2, value())
                          .line(1, spread(1 + random.nextInt(4 * i + 1)))
                          .line(2, value()));
      case "range_kth_smallest" ->
          line(2L * fifth, 2L * fifth)
              .values(2 * fifth)
              .times(2 * fifth, i -> rangeAndRank(2 * fifth));
      case "line_add_get_min" ->
          line(2L * fifth, 2L * fifth)
              .times(2 * fifth, i -> tangent())
              .times(fifth, i -> add(0).tangent().line(1, value()));
      default -> makeGraph(name);
    }
  }

  private void makeGraph(String name) {
    switch (name) {
      case "shortest_path" -> line(fifth, n, 0, fifth - 1).pairs(n, fifth, i -> line(value()));
      case "scc" -> line(n, n).pairs(n, n, i -> line());
      case "two_edge_connected_components" ->
          line(2L * fifth, 2L * fifth).pairs(2 * fifth, 2 * fifth, i -> line());
      case "bipartitematching" ->
          line(fifth, fifth, 2L * fifth).pairs(2 * fifth, fifth, i -> line());
      case "two_sat" -> word("p cnf ").line(n, n).times(n, i -> line(literal(), literal(), 0));
      case "lca" ->
          line(n, n)
              .times(n - 1, i -> add(random.nextInt(i + 1)))
              .line()
              .times(n, i -> line(random.nextInt(n / 2), n / 2 + random.nextInt(n / 2)));
      case "vertex_add_path_sum" ->
          line(n, n)
              .values(n)
              .times(n - 1, i -> line(random.nextInt(i + 1), i + 1))
              .either(() -> line(0, index(), value()), () -> line(1, index(), index()));
      case "vertex_set_path_composite" ->
          line(2L * fifth, 2L * fifth)
              .times(2 * fifth, i -> line(value(), value()))
              .times(2 * fifth - 1, i -> line(random.nextInt(i + 1), i + 1))
              .times(
                  fifth,
                  i ->
                      line(0, random.nextInt(2 * fifth), value(), value())
                          .line(1, random.nextInt(2 * fifth), random.nextInt(2 * fifth), value()));
      case "assignment" -> line(side(500)).grid(side(500), side(500));
      default -> makeOther(name);
    }
  }

  private void makeOther(String name) {
    switch (name) {
      case "many_aplusb" -> line(2L * n).times(2 * n, i -> line(large(), large()));
      case "binomial_coefficient_prime_mod" ->
          line(2L * n, PRIME)
              .times(2 * n, i -> line(random.nextInt(20 * n), random.nextInt(20 * n)));
      case "sum_of_floor_of_linear" ->
          line(fifth).times(fifth, i -> line(value(), PRIME + index(), value(), value()));
      case "factorize" -> line(100).times(100, i -> line(prime() * prime()));
      case "pow_of_matrix" -> line(side(200), QUINTILLION - 1).grid(side(200), side(200));
      case "matrix_det" -> line(side(500)).grid(side(500), side(500));
      case "system_of_linear_equations" ->
          line(side(500), side(500)).grid(side(500) + 1, side(500));
      case "discrete_logarithm_mod" ->
          line(100).times(100, i -> line(value(), value(), BILLION - random.nextInt(n)));
      case "product_of_polynomial_sequence" -> line(n).times(n, i -> line(1, value(), value()));
      case "inv_of_formal_power_series" -> line(n).values(n);
      case "bitwise_xor_convolution" -> {
        int length = 4 * Integer.highestOneBit(n);
        line(Integer.numberOfTrailingZeros(length)).grid(2, length);
      }
      case "aho_corasick" -> line(n / 10).times(n / 10, i -> letters(20));
      case "convolution_mod" -> line(n, n).values(n).values(n);
      case "zalgorithm", "suffixarray", "enumerate_palindromes" -> letters(n);
      case "static_convex_hull" -> line(1).line(n).times(n, i -> line(value(), value()));
      default -> throw new IllegalArgumentException("no input is known for " + name);
    }
  }

  private int side(int most) {
    return Math.min(most, fifth);
  }

  private long index() {
    return random.nextInt(n);
  }

  private long value() {
    return 1 + random.nextInt(PRIME - 1);
  }

  private long large() {
    return random.nextLong(QUINTILLION);
  }

  private long literal() {
    return (1 + index()) * (random.nextBoolean() ? 1 : -1);
  }

  private long prime() {
    return BigInteger.valueOf(value()).nextProbablePrime().longValue();
  }

  /** A different value below 2^30 for each number. */
  private static long spread(long number) {
    return number * PRIME % (1 << 30);
  }

  /** Each tangent of a parabola is the lowest line somewhere, so none can be dropped. */
  private ExampleInputs tangent() {
    long x = value() / 2;
    return line(-2 * x, x * x);
  }

  private ExampleInputs rangeAndRank(int size) {
    int from = random.nextInt(size);
    int length = 1 + random.nextInt(size - from);
    return line(from, from + length, random.nextInt(length));
  }

  private ExampleInputs letters(int count) {
    return times(count, i -> text.append(random.nextBoolean() ? 'a' : 'b')).line();
  }

  private ExampleInputs grid(int rows, int columns) {
    return times(rows, i -> values(columns));
  }

  private ExampleInputs range() {
    long one = index();
    long other = index();
    return add(Math.min(one, other), Math.max(one, other) + 1);
  }

  private ExampleInputs values(int count) {
    return times(count, i -> add(value())).line();
  }

  /** Edges with no loop and no repeat, each followed by the rest of its line. */
  private ExampleInputs pairs(int count, int vertices, IntConsumer rest) {
    for (Set<Long> seen = new HashSet<>(); seen.size() < count; ) {
      long from = random.nextInt(vertices);
      long to = random.nextInt(vertices);
      if (from != to && seen.add(from * vertices + to)) {
        add(from, to);
        rest.accept(seen.size());
      }
    }
    return this;
  }

  private ExampleInputs either(Runnable one, Runnable other) {
    return times(n, i -> (random.nextBoolean() ? one : other).run());
  }

  private ExampleInputs times(int count, IntConsumer step) {
    for (int i = 0; i < count; i++) {
      step.accept(i);
    }
    return this;
  }

  private ExampleInputs word(String word) {
    text.append(word);
    return this;
  }

  private ExampleInputs add(long... numbers) {
    for (long number : numbers) {
      text.append(number).append(' ');
    }
    return this;
  }

  private ExampleInputs line(long... numbers) {
    add(numbers);
    text.setLength(text.length() - (text.charAt(text.length() - 1) == ' ' ? 1 : 0));
    return word("\n");
  }
}
