package gallop.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Stress runs against what people use today, and the time to find and shrink each planted bug. */
final class StressBench {
  private static final int PEER_CASES = 20;
  private static final int ROUNDS = 3;
  static final int SEEDS = 5;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  // The scripts run in the problem's folder, with its classes in out/.
  private static final String LOOP =
      """
      for i in $(seq %d); do
        java -cp out Generator $i >in; java -cp out Main <in >a; java -cp out Reference <in >b
        if [ -f out/Checker.class ]; then java -cp out Checker in a b; else cmp a b; fi
      done
      """;
  private static final String LOOP_OF_FILES =
      """
      for i in $(seq %d); do
        java -cp out Generator $i >sum.in; java -cp out Main; java -cp out Reference <sum.in >b
        cmp sum.out b
      done
      """;
  private static final String LOOP_OF_DIALOGUES =
      """
      [ -p pipe ] || mkfifo pipe
      for i in $(seq %d); do
        java -cp out Generator $i >in; java -cp out Main <pipe | java -cp out Interactor in >pipe
      done
      """;
  private static final String OJ =
      """
      rm -rf oj
      oj generate-input -d oj 'java -cp out Generator 1' %d
      oj generate-output -d oj -c 'java -cp out Reference'
      oj test -d oj -c 'java -cp out Main'
      """;
  static final String PROBLEMS =
      """
      fixtures=$TOP/judge/src/test/fixtures
      cp -R "$fixtures"/{sum,guess,planted} .; rm planted/*/tests/input.spec
      cp -R sum checked; cp "$fixtures/bench/Checker.java" checked/tests
      XDG_CONFIG_HOME=$PWD "$TOP/build.sh" new new; cp -R sum template
      sed 's|// For example: .*|out.println(in.nextLong() + in.nextLong());|' new/Main.java >template/Main.java
      cp -R sum named; printf 'input-file = sum.in\\noutput-file = sum.out\\n' >named/tests/problem.properties
      cp "$fixtures/bench/SumOfFiles.java" named/Main.java
      cp -R sum python; rm python/tests/Reference.java
      echo 'print(sum(map(int, input().split())))' >python/tests/brute.py
      echo '#include <bits/stdc++.h>
      int main() { long long a, b; std::cin >> a >> b; std::cout << a + b << std::endl; }' >sum.cpp
      for p in sum checked template named guess; do javac -d $p/out $p/Main.java $p/tests/*.java; done
      """;

  private StressBench() {}

  static void run(Workshop shop) throws Exception {
    Table.start("Stress");
    shop.shell(PROBLEMS);
    String scanner = "Inputs a second on A+B, to ";
    against(shop, scanner + "a shell loop", "sum", LOOP);
    against(shop, "The same with the `Main.java` of `new`", "template", LOOP);
    against(shop, "The same with a checker", "checked", LOOP);
    against(shop, "The same with named files", "named", LOOP_OF_FILES);
    against(shop, "The same on an interactive problem", "guess", LOOP_OF_DIALOGUES);
    foreign(shop, "C++", "g++", "sum.cpp", "%s <sum/tests/sample-1.in >/dev/null");
    foreign(shop, "Python", "python3", "python/tests/brute.py", "%s -c ''");
    if (Workshop.installed("oj").isPresent()) {
      against(shop, scanner + "oj", "sum", OJ);
    } else {
      Table.skipped(scanner + "oj", "oj");
    }

    planted(shop, "planted", "Seconds to find and shrink a planted bug, start-up included");
  }

  /** What PATH has may be a version manager's script, which takes longer than Python itself. */
  static String usePython(Workshop shop) throws Exception {
    String python = shop.shell("python3 -c 'import sys; print(sys.executable)'").output().strip();
    shop.write("python/tests/problem.properties", "reference = " + python + " brute.py\n");
    return python;
  }

  /** The start is a line of the shell, with a place for the program. */
  private static void foreign(
      Workshop shop, String language, String tool, String reference, String start)
      throws Exception {
    String what =
        "With a " + language + " reference: the time for an input, to a start of that program";
    if (Workshop.installed(tool).isEmpty()) {
      Table.skipped(what, tool);
      return;
    }
    String program = tool.equals("g++") ? compiledByGallop(shop) : usePython(shop);
    int starts = tool.equals("g++") ? 2000 : 200;
    String alone =
        "for core in $(seq %d); do for i in $(seq %d); do %s; done & done; wait"
            .formatted(CORES, starts, start.formatted("'" + program + "'"));
    Table.ratio(
        what,
        ROUNDS,
        () -> {
          Workshop.Run stress = shop.gallop("stress", "sum", "--reference", reference, "--json");
          return new Workshop.Run(stress.millis() / stress.field("runs"), "");
        },
        () -> new Workshop.Run(shop.shell(alone).millis() / (CORES * starts), ""));
  }

  /** The very binary that 'stress' starts, which is the newest in the cache. */
  private static String compiledByGallop(Workshop shop) throws Exception {
    shop.gallop("stress", "sum", "--reference", "sum.cpp", "--runs", "1");
    return shop.shell("ls -t \"${XDG_CACHE_HOME:-$HOME/.cache}\"/gallop/programs/* | head -1")
        .output()
        .strip();
  }

  static List<String> bugs(Workshop shop, String folder) {
    return Stream.of(shop.folder.resolve(folder).toFile().list()).sorted().toList();
  }

  /** The folder is a copy of the planted bugs. */
  static void planted(Workshop shop, String folder, String what) throws Exception {
    List<Double> seconds = new ArrayList<>();
    int minimal = 0;
    for (String bug : bugs(shop, folder)) {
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
        "slowest %s; the fewest tokens in %s of %s runs"
            .formatted(Table.number(Collections.max(seconds)), minimal, seconds.size()));
  }

  private static void against(Workshop shop, String what, String problem, String peer)
      throws Exception {
    List<Double> ours = new ArrayList<>();
    List<Double> theirs = new ArrayList<>();
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      Workshop.Run stress = shop.gallop("stress", problem, "--json");
      ours.add(stress.field("runs") / stress.millis() * 1000);
      if (!stress.output().contains("\"mode\":\"warm\"")) {
        throw new IOException(problem + " did not run warm: " + stress.output());
      }
      Workshop.Run baseline = shop.shell("cd " + problem + "\n" + peer.formatted(PEER_CASES));
      theirs.add(PEER_CASES / baseline.millis() * 1000);
      ratios.add(ours.get(round) / theirs.get(round));
    }
    Table.row(
        what,
        ratios,
        Table.number(Table.quantile(ours, 0.5))
            + " to "
            + Table.number(Table.quantile(theirs, 0.5))
            + ", "
            + ROUNDS
            + " rounds");
  }
}
