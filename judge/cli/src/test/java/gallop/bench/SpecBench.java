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

  private static final String PAGE =
      """
      <html><p>Time limit: 1 s. Memory limit: 512 MB. Answer the queries.
      <h1>Input</h1><p>The first line has $n$ and $q$. The next has $n$ integers $x_1, \\dots, x_n$.
      <p>Then come $q$ lines, each either "1 $k$ $u$" or "2 $a$ $b$".
      <h1>Constraints</h1><ul><li>$1 \\le n, q \\le 2 \\cdot 10^5$<li>$1 \\le x_i, u \\le 10^9$
      <li>$1 \\le k \\le n$<li>$1 \\le a \\le b \\le n$<li>Not all values are equal.</ul>
      <h1>Sample Input</h1><pre>2 2<br>3 4<br>1 1 5<br>2 1 2</pre><h1>Sample Output</h1><pre>9</pre>
      """;

  private SpecBench() {}

  static void run(Workshop shop, Callable<Workshop.Run> empty) throws Exception {
    Table.start("Specs");
    shop.write("page.html", PAGE);
    Table.ratio(
        "`import` of a page, in empty JVM starts",
        ROUNDS,
        () -> draft(shop, "drafted/tests"),
        empty);
    Table.ratio(
        "The same into a new folder, which gets the files of `new` too",
        ROUNDS,
        () -> draft(shop, "drafted"),
        empty);
    for (String size : new String[] {"2e5", "2e6"}) {
      shop.write(size + "/tests/input.spec", SPEC.formatted(size));
      shop.shell(
          "mkdir cases-%s; \"$TOP/build.sh\" gen --max %<s >cases-%<s/large.in".formatted(size));
    }
    String input = " 200,000 elements and as many queries, in empty JVM starts";
    Table.ratio("`gen --max`," + input, ROUNDS, () -> gen(shop, "2e5"), empty);
    Table.ratio("`validate`," + input, ROUNDS, () -> validate(shop, "2e5"), empty);
    Table.ratio(
        "`gen --max`, ten times the size", 3, () -> gen(shop, "2e6"), () -> gen(shop, "2e5"));
    Table.ratio(
        "`validate`, ten times the size",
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
        3,
        () -> shop.gallop("stress", "specified", "--runs", "100000"),
        () -> shop.gallop("stress", "generated", "--runs", "100000"));
    StressBench.planted(
        shop, "from-spec", "Seconds to find and shrink a planted bug from its spec alone");
  }

  private static Workshop.Run draft(Workshop shop, String emptyFolder) throws Exception {
    shop.shell("rm -rf drafted; mkdir -p " + emptyFolder);
    return shop.gallop("import", "page.html", "drafted");
  }

  private static Workshop.Run gen(Workshop shop, String size) throws Exception {
    return shop.gallop("gen", "--max", size);
  }

  private static Workshop.Run validate(Workshop shop, String size) throws Exception {
    return shop.gallop("validate", size, "--cases", "cases-" + size);
  }
}
