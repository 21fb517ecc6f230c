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
  private static final String LOOP =
      "for i in $(seq %d); do java -cp sum/out Generator $i >in; java -cp sum/out Main <in >a; java"
          + " -cp sum/out Reference <in >b; cmp a b; done";
  private static final String OJ =
      "rm -rf oj; oj generate-input -d oj 'java -cp sum/out Generator 1' %d; oj generate-output -d"
          + " oj -c 'java -cp sum/out Reference'; oj test -d oj -c 'java -cp sum/out Main'";

  private StressBench() {}

  static void run(Workshop shop) throws Exception {
    Table.start("Stress");
    shop.shell(
        "cp -R \"$TOP\"/judge/src/test/fixtures/{sum,planted} .; javac -d sum/out sum/Main.java"
            + " sum/tests/*.java");
    against(shop, "a shell loop of three JVMs a case", LOOP, "at least 1,000");
    if (Workshop.installed("oj").isPresent()) {
      against(shop, "oj", OJ, "");
    } else {
      Table.skipped("A+B with Scanner: cases a second, to oj", "oj");
    }

    Table.start("Seconds to find and shrink a planted bug, start-up included");
    for (String bug : Stream.of(shop.folder.resolve("planted").toFile().list()).sorted().toList()) {
      String header =
          Files.readString(shop.folder.resolve("planted/" + bug + "/tests/Generator.java"));
      int fewest = Integer.parseInt(header.replaceAll("(?s).*has (\\d+) tokens.*", "$1"));
      List<Double> seconds = new ArrayList<>();
      int minimal = 0;
      for (int seed = 1; seed <= SEEDS; seed++) {
        Workshop.Run run =
            shop.shell("\"$TOP/build.sh\" stress --json --seed " + seed + " planted/" + bug, 1);
        seconds.add(run.millis() / 1000);
        minimal += run.field("tokens") == fewest ? 1 : 0;
      }
      Table.row(
          bug,
          seconds,
          "under 5",
          "slowest "
              + Table.number(Collections.max(seconds))
              + "; the fewest tokens, "
              + fewest
              + ", for "
              + minimal
              + " of "
              + SEEDS
              + " seeds");
    }
  }

  private static void against(Workshop shop, String peer, String script, String target)
      throws Exception {
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      Workshop.Run stress = shop.gallop("stress", "sum", "--json");
      ours.add(stress.field("runs") / stress.millis() * 1000);
      theirs.add(PEER_CASES / shop.shell(script.formatted(PEER_CASES)).millis() * 1000);
      ratios.add(ours.get(round) / theirs.get(round));
    }
    Table.row(
        "A+B with Scanner: cases a second, to " + peer,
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
