package gallop.bench;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Stress runs against what people use today, and the time to find and shrink each planted bug. */
final class StressBench {
  private static final int PEER_CASES = 20;
  private static final int ROUNDS = 3;
  private static final int SEEDS = 5;
  // Both scripts run in the problem's folder, with its classes in out/.
  private static final String LOOP =
      """
      for i in $(seq %d); do
        java -cp out Generator $i >in; java -cp out Main <in >a; java -cp out Reference <in >b
        if [ -f out/Checker.class ]; then java -cp out Checker in a b; else cmp a b; fi
      done
      """;
  private static final String OJ =
      """
      rm -rf oj
      oj generate-input -d oj 'java -cp out Generator 1' %d
      oj generate-output -d oj -c 'java -cp out Reference'
      oj test -d oj -c 'java -cp out Main'
      """;
  private static final String PROBLEMS =
      """
      fixtures=$TOP/judge/src/test/fixtures
      cp -R "$fixtures"/{sum,planted} .; rm planted/*/tests/input.spec
      cp -R sum checked; cp "$fixtures/bench/Checker.java" checked/tests
      XDG_CONFIG_HOME=$PWD "$TOP/build.sh" new new; cp -R sum template
      sed 's|// For example: .*|out.println(in.nextLong() + in.nextLong());|' new/Main.java >template/Main.java
      for p in sum checked template; do javac -d $p/out $p/Main.java $p/tests/*.java; done
      """;

  private StressBench() {}

  static void run(Workshop shop) throws Exception {
    Table.start("Stress");
    shop.shell(PROBLEMS);
    String scanner = "A+B with Scanner: cases a second, to ";
    against(shop, scanner + "a shell loop of three JVMs a case", "sum", LOOP, "at least 1,000");
    against(shop, "The same in the template of `new`, with its big stack", "template", LOOP, "");
    against(shop, "The same with a checker, to four JVMs a case", "checked", LOOP, "");
    if (Workshop.installed("oj").isPresent()) {
      against(shop, scanner + "oj", "sum", OJ, "");
    } else {
      Table.skipped(scanner + "oj", "oj");
    }

    planted(shop, "planted", "Seconds to find and shrink a planted bug, start-up included");
  }

  /** The folder is a copy of the planted bugs. */
  static void planted(Workshop shop, String folder, String what) throws Exception {
    List<Double> seconds = new ArrayList<>();
    int minimal = 0;
    for (String bug : Stream.of(shop.folder.resolve(folder).toFile().list()).sorted().toList()) {
      String header =
          Files.readString(shop.fixtures.resolve("planted/" + bug + "/tests/Generator.java"));
      int fewest = Integer.parseInt(header.replaceAll("(?s).*has (\\d+) tokens.*", "$1"));
      for (int seed = 1; seed <= SEEDS; seed++) {
        Workshop.Run run =
            shop.shell(
                "\"$TOP/build.sh\" stress --json --seed " + seed + " " + folder + "/" + bug, 1);
        seconds.add(run.millis() / 1000);
        minimal += run.field("tokens") == fewest ? 1 : 0;
      }
    }
    Table.row(
        what,
        seconds,
        "under 5",
        "slowest %s; the fewest tokens in %s of %s runs"
            .formatted(Table.number(Collections.max(seconds)), minimal, seconds.size()));
  }

  private static void against(
      Workshop shop, String what, String problem, String peer, String target) throws Exception {
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      Workshop.Run stress = shop.gallop("stress", problem, "--json");
      ours.add(stress.field("runs") / stress.millis() * 1000);
      Workshop.Run baseline = shop.shell("cd " + problem + "\n" + peer.formatted(PEER_CASES));
      theirs.add(PEER_CASES / baseline.millis() * 1000);
      ratios.add(ours.get(round) / theirs.get(round));
    }
    Table.row(
        what,
        ratios,
        target,
        Table.number(Table.quantile(ours, 0.5))
            + " to "
            + Table.number(Table.quantile(theirs, 0.5))
            + ", "
            + ROUNDS
            + " rounds");
  }
}
