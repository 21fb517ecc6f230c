package gallop.bench;

import java.util.concurrent.Callable;

/** How long a spec takes to make and to validate a largest input, and to find the planted bugs. */
final class SpecBench {
  private static final int ROUNDS = 11;
  private static final String SPEC =
      """
      n q
      x[n]
      q times: 1 k u or 2 a b

      1 <= n, q <= %s
      1 <= x, u <= 1e9
      1 <= k <= n
      1 <= a <= b <= n
      """;

  private SpecBench() {}

  static void run(Workshop shop, Callable<Workshop.Run> empty) throws Exception {
    Table.start("Specs");
    for (String size : new String[] {"2e5", "2e6"}) {
      shop.write(size + "/tests/input.spec", SPEC.formatted(size));
      shop.shell(
          "mkdir cases-%s; \"$TOP/build.sh\" gen --max %<s >cases-%<s/large.in".formatted(size));
    }
    String input = " 200,000 elements and as many queries, in empty JVM starts";
    Table.ratio("`gen --max`," + input, "at most 15", ROUNDS, () -> gen(shop, "2e5"), empty);
    Table.ratio("`validate`," + input, "at most 15", ROUNDS, () -> validate(shop, "2e5"), empty);
    Table.ratio(
        "`gen --max`, ten times the size",
        "at most 10",
        3,
        () -> gen(shop, "2e6"),
        () -> gen(shop, "2e5"));
    Table.ratio(
        "`validate`, ten times the size",
        "at most 10",
        3,
        () -> validate(shop, "2e6"),
        () -> validate(shop, "2e5"));
    shop.shell(
        """
        fixtures=$TOP/judge/src/test/fixtures
        cp -R "$fixtures/planted" from-spec; rm from-spec/*/tests/Generator.java
        cp -R "$fixtures/sum" generated; cp -R generated specified; rm specified/tests/Generator.java
        printf 'a b\\n|a|, |b| <= 1e18\\n' >specified/tests/input.spec
        """);
    Table.ratio(
        "`stress` on A+B, 100,000 runs: the time with a spec, to that with a generator",
        "",
        3,
        () -> shop.gallop("stress", "specified", "--runs", "100000"),
        () -> shop.gallop("stress", "generated", "--runs", "100000"));
    StressBench.planted(
        shop, "from-spec", "Seconds to find and shrink a planted bug from its spec alone");
  }

  private static Workshop.Run gen(Workshop shop, String size) throws Exception {
    return shop.gallop("gen", "--max", size);
  }

  private static Workshop.Run validate(Workshop shop, String size) throws Exception {
    return shop.gallop("validate", size, "--cases", "cases-" + size);
  }
}
