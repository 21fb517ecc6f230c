package gallop.bench;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Whether probe finds each planted fault and spares its mended twin, and how soon. */
final class ProbeBench {
  // That of every planted fault.
  private static final double LIMIT_MS = 1000;
  private static final int ROUNDS = 3;

  private ProbeBench() {}

  static void run(Workshop shop, Callable<Workshop.Run> empty) throws Exception {
    Table.start("Probe");
    shop.shell("cp -R \"$TOP/judge/src/test/fixtures/faults\" .");
    List<String> faults =
        Stream.of(shop.folder.resolve("faults").toFile().list()).sorted().toList();
    List<String> missed = new ArrayList<>();
    List<String> accused = new ArrayList<>();
    List<Double> found = new ArrayList<>();
    List<Double> spared = new ArrayList<>();
    Map<Boolean, List<Double>> plainByTimeout =
        Map.of(false, new ArrayList<>(), true, new ArrayList<>());
    for (String fault : faults) {
      String verdict =
          Files.readString(shop.folder.resolve("faults/" + fault + "/Main.java"))
              .replaceAll("(?s)^// (\\w+):.*", "$1");
      for (int seed = 0; seed < ROUNDS; seed++) {
        edit(shop, fault);
        Workshop.Run run = probe(shop, fault + " --seed " + seed);
        found.add(run.millis() / 1000);
        if (!run.output().startsWith("{\"verdict\":\"" + verdict)) {
          missed.add(fault);
        } else if (run.output().contains("\"largest\",\"verdict\":\"" + verdict)) {
          List<Double> starts =
              List.of(empty.call().millis(), empty.call().millis(), empty.call().millis());
          boolean timeout = verdict.equals("TLE");
          double millis = timeout ? untilTimeoutIsShown(shop, fault, seed) : run.millis();
          plainByTimeout
              .get(timeout)
              .add((millis - (timeout ? 2 : 1) * LIMIT_MS) / Table.quantile(starts, 0.5));
        }
      }
      Workshop.Run twin = probe(shop, fault + " --solution Mended.java");
      spared.add(twin.millis() / 1000);
      if (!twin.output().startsWith("{\"verdict\":\"OK")) {
        accused.add(fault);
      }
    }
    Table.row(
        "Seconds to find and explain a planted fault", found, tally("found", found.size(), missed));
    Table.row(
        "Seconds to pass the same program without the fault",
        spared,
        tally("passed", spared.size(), accused));
    for (boolean timeout : List.of(false, true)) {
      List<Double> starts = plainByTimeout.get(timeout);
      Table.row(
          (timeout ? "A timeout, until it is shown," : "An overflow or a full heap")
              + " on the plain largest input: empty JVM starts beyond "
              + (timeout ? "twice the time limit" : "the time limit"),
          starts,
          "slowest " + Table.number(Collections.max(starts)) + ", " + starts.size() + " runs");
    }
  }

  /** As after an edit, the solution has to be compiled. */
  private static void edit(Workshop shop, String fault) throws Exception {
    shop.shell("echo \"// $RANDOM$RANDOM\" >>faults/" + fault + "/Main.java");
  }

  /** The explanation comes later, and is not waited for. */
  private static double untilTimeoutIsShown(Workshop shop, String fault, int seed)
      throws Exception {
    edit(shop, fault);
    return shop.millisUntil("TLE on ", "probe", "faults/" + fault, "--seed", String.valueOf(seed));
  }

  private static Workshop.Run probe(Workshop shop, String arguments) throws Exception {
    return shop.shell("\"$TOP/build.sh\" probe --json faults/" + arguments + " || [ $? = 1 ]");
  }

  private static String tally(String what, int all, List<String> others) {
    return what
        + " in "
        + (all - others.size())
        + " of "
        + all
        + " runs"
        + (others.isEmpty() ? "" : "; not " + others);
  }
}
