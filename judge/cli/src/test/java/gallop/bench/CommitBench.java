package gallop.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Shows what a change has cost: this checkout and one of its earlier commits take turns. */
final class CommitBench {
  private static final int ROUNDS = 5;
  private static final int PROBE_SEEDS = 2;
  private static final String OURS = "ours";
  private static final String THEIRS = "theirs";

  // Each side is a copy with its own cache, in a folder of that name. So are the problems.
  private static final String SIDES =
      """
      mkdir ours theirs
      git -C "$TOP" archive HEAD | tar -x -C ours
      git -C "$TOP" archive "$(cat commit)" | tar -x -C theirs
      cp -R "$fixtures/faults" .
      cp -R sum spec; rm spec/tests/Generator.java; printf 'a b\\n|a|, |b| <= 1e18\\n' >spec/tests/input.spec
      cp -R "$fixtures/planted" from-spec; rm from-spec/*/tests/Generator.java
      """;

  private final Workshop shop;
  private final String commit;

  CommitBench(Workshop shop, String commit) {
    this.shop = shop;
    this.commit = commit;
  }

  void run() throws Exception {
    Table.start("HEAD, to commit " + commit);
    shop.write("commit", commit);
    shop.shell(StressBench.PROBLEMS + SIDES);
    Table.ratio(
        "The first `test` of a fresh clone", 3, () -> firstTest(OURS), () -> firstTest(THEIRS));
    Map<String, String> kinds =
        new TreeMap<>(
            Map.of(
                "sum", "A+B with Scanner",
                "template", "the template of `new`",
                "checked", "a checker",
                "named", "named files",
                "guess", "a dialogue",
                "spec", "a spec"));
    if (Workshop.installed("python3").isPresent()) {
      StressBench.usePython(shop);
      kinds.put("python", "a Python reference");
    }
    for (Map.Entry<String, String> kind : kinds.entrySet()) {
      rate(kind.getKey(), "The rate of `stress`: " + kind.getValue());
    }
    findings("stress", "planted", StressBench.SEEDS, "a planted bug");
    findings("stress", "from-spec", StressBench.SEEDS, "a planted bug from its spec");
    findings("probe", "faults", PROBE_SEEDS, "a planted fault");
    shop.shell("rm -r sum guess planted checked new template named python spec faults from-spec");
  }

  private Workshop.Run gallop(String side, String arguments) throws Exception {
    return shop.shell(
        "XDG_CACHE_HOME=$PWD/%s/cache %1$s/build.sh %s || [ $? = 1 ]".formatted(side, arguments));
  }

  private Workshop.Run firstTest(String side) throws Exception {
    shop.shell("rm -rf %s/cache %<s/judge/target %<s/judge/*/target".formatted(side));
    return gallop(side, "test " + side);
  }

  private void rate(String problem, String what) throws Exception {
    List<Double> ratios = new ArrayList<>();
    List<Double> ours = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      ours.add(rate(gallop(OURS, "stress --json --time 6s " + problem)));
      ratios.add(ours.get(round) / rate(gallop(THEIRS, "stress --json --time 6s " + problem)));
    }
    String detail = Table.number(Table.quantile(ours, 0.5)) + " a second, " + ROUNDS + " rounds";
    Table.row(what, ratios, detail);
  }

  private static double rate(Workshop.Run stress) {
    return stress.field("runs") / stress.millis() * 1000;
  }

  /** Both sides compile on a problem's first seed. */
  private void findings(String command, String folder, int seeds, String what) throws Exception {
    List<Double> ratios = new ArrayList<>();
    List<String> worse = new ArrayList<>();
    for (String problem : StressBench.bugs(shop, folder)) {
      for (int seed = 1; seed <= seeds; seed++) {
        String call = "%s --json --seed %d %s/%s".formatted(command, seed, folder, problem);
        Workshop.Run ours = gallop(OURS, call);
        Workshop.Run theirs = gallop(THEIRS, call);
        ratios.add(ours.millis() / theirs.millis());
        if (savedTokens(ours) > savedTokens(theirs)) {
          worse.add(problem);
        }
      }
    }
    String detail =
        "found as small in %d of %d runs".formatted(ratios.size() - worse.size(), ratios.size());
    Table.row(
        "The time of `" + command + "` on " + what,
        ratios,
        detail + (worse.isEmpty() ? "" : "; not " + worse));
  }

  /** A run that has saved nothing counts as worse than any that has. */
  private long savedTokens(Workshop.Run run) throws Exception {
    Path file =
        shop.folder.resolve(run.output().replaceAll("(?s).*\"file\":\"([^\"]+)\".*|.+", "$1"));
    return Files.isRegularFile(file)
        ? Files.readString(file).strip().split("\\s+", -1).length
        : Long.MAX_VALUE;
  }
}
