package gallop.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** How long 'test' takes, on the root problem and at scale. */
final class TestBench {
  private static final String LOOP =
      "cd %s; javac --release 8 -d out Main.java; for f in tests/*.in; do java -cp out Main <$f |"
          + " cmp - ${f%%.in}.ans; done";

  private TestBench() {}

  private static void rootWithCases(Workshop shop, String name, int cases) throws Exception {
    shop.shell(
        "mkdir -p %s/tests; cp \"$TOP/Main.java\" %1$s; cp \"$TOP/tests/problem.properties\" %1$s/tests"
            .formatted(name));
    for (int i = 0; i < cases; i++) {
      shop.write(name + "/tests/" + i + ".in", "12 16\n18 10\n");
      shop.write(name + "/tests/" + i + ".ans", "8\n9\n");
    }
  }

  private static Workshop.Run testAfterEdit(Workshop shop, String name) throws Exception {
    edit(shop, name);
    return shop.gallop("test", name);
  }

  private static void edit(Workshop shop, String name) throws IOException {
    Files.writeString(
        shop.folder.resolve(name + "/Main.java"),
        "// " + System.nanoTime() + "\n",
        StandardOpenOption.APPEND);
  }

  static void everyday(Workshop shop) throws Exception {
    Table.start("Testing");
    rootWithCases(shop, "two", 2);
    rootWithCases(shop, "hundred", 100);
    Table.ratio(
        "`test` on two samples after an edit, to javac and a shell loop",
        15,
        () -> testAfterEdit(shop, "two"),
        () -> shop.shell(LOOP.formatted("two")));

    Table.ratio(
        "`test` on 100 small cases after an edit, to javac and a shell loop",
        9,
        () -> testAfterEdit(shop, "hundred"),
        () -> shop.shell(LOOP.formatted("hundred")));
    watch(shop);
  }

  private static void watch(Workshop shop) throws Exception {
    Process watcher =
        new ProcessBuilder(
                shop.checkout.resolve("build.sh").toString(), "test", "two", "--watch", "--json")
            .directory(shop.folder.toFile())
            .start();
    try (BufferedReader results = watcher.inputReader()) {
      results.readLine();
      List<Double> delays = new ArrayList<>();
      for (int save = 0; save < 15; save++) {
        Thread.sleep(1000);
        long start = System.nanoTime();
        edit(shop, "two");
        if (!results.readLine().startsWith("{\"verdict\":\"AC\"")) {
          throw new IOException("the watched problem did not pass");
        }
        delays.add((System.nanoTime() - start) / 1e6);
      }
      Table.row(
          "`test --watch`: ms from a save to the results",
          delays,
          "first save " + Table.number(delays.get(0)) + " ms, 15 saves");
    } finally {
      watcher.destroy();
    }
  }

  static void scale(Workshop shop) throws Exception {
    Table.start("Scale, with the harness in a 128 MB heap");
    String test = "JDK_JAVA_OPTIONS=-Xmx128m \"$TOP/build.sh\" test ";
    rootWithCases(shop, "cases-100", 100);
    rootWithCases(shop, "cases-1000", 1000);
    Table.ratio(
        "1,000 cases, to 100",
        3,
        () -> shop.shell(test + "cases-1000"),
        () -> shop.shell(test + "cases-100"));
    for (int megabytes : List.of(10, 100)) {
      // The input needs tidying, and the answer differs in its blanks: no shortcut applies.
      String name = "big-" + megabytes;
      shop.write(
          name + "/Main.java",
          "public class Main { public static void main(String[] a) throws Exception {"
              + " System.in.transferTo(System.out); } }");
      shop.write(name + "/tests/big.in", "1234 567\r\n".repeat(megabytes * 100_000));
      shop.write(name + "/tests/big.ans", "1234 567 \n".repeat(megabytes * 100_000));
    }
    Table.ratio(
        "100 MB of input and of output, to 10 MB",
        5,
        () -> shop.shell(test + "big-100"),
        () -> shop.shell(test + "big-10"));
  }
}
