package gallop.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** The solutions as whole processes, started as plain 'java Main'. */
final class ProblemsBench {
  private static final String OPENING =
      "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
  private static final String PERFT_5 = "133312995";
  private static final int EDGES = 500_000;

  private final Workshop shop;

  private ProblemsBench(Workshop shop) {
    this.shop = shop;
  }

  static void run(Workshop shop, Callable<Workshop.Run> empty) throws Exception {
    Table.start("Solutions");
    ProblemsBench bench = new ProblemsBench(shop);
    shop.shell(
        "javac --release 8 -d root \"$TOP/Main.java\"; for p in \"$TOP\"/problems/*; do javac"
            + " --release 8 -d \"${p##*/}\" \"$p/Main.java\"; done");
    Table.ratio(
        "Root Main.java, worst input, to an empty Java program",
        101,
        () -> bench.solve("root", "100 100\n100 100\n"),
        empty);
    AtomicInteger square = new AtomicInteger();
    Table.ratio(
        "A tour, from each of the 64 squares in turn, to an empty Java program",
        64,
        () ->
            bench.solve(
                "knights-tour",
                (square.get() / 8 + 1) + " " + (square.getAndIncrement() % 8 + 1) + "\n"),
        empty);
    bench.tourCount();
    bench.spanningTree("250,000 vertices", EDGES / 2);
    bench.spanningTree("500,000 vertices", EDGES);
    bench.perft();
  }

  private Workshop.Run solve(String problem, String input) throws Exception {
    shop.write("input", input);
    return solve(problem);
  }

  private Workshop.Run solve(String problem) throws Exception {
    return shop.direct("input", Workshop.java(), "-cp", problem, "Main");
  }

  /** Judges the present input several times, with the problem's own limits and checker. */
  private List<Workshop.Run> judged(String problem, String answer) throws Exception {
    shop.write("cases/1.ans", answer);
    shop.shell("cp input cases/1.in");
    List<Workshop.Run> runs = new ArrayList<>();
    for (int round = 0; round < 5; round++) {
      runs.add(
          shop.gallop(
              "test",
              shop.checkout.resolve("problems/" + problem).toString(),
              "--cases",
              "cases",
              "--json"));
    }
    return runs;
  }

  private static void memory(String what, List<Workshop.Run> runs) {
    Table.row(
        what + ": resident MB",
        runs.stream().map(run -> run.field("memoryKb") / 1024).toList(),
        "as `test` reports it, 5 rounds");
  }

  private void tourCount() throws Exception {
    shop.write("input", "1\n6 6 0 0\n");
    List<Workshop.Run> runs = judged("tour-count", "524486\n");
    Table.row(
        "Tour count, the slowest board: ms of CPU",
        runs.stream().map(run -> run.field("cpuMs")).toList(),
        "6 by 6 from a corner, 5 rounds");
    memory("The same", runs);
  }

  private void spanningTree(String size, int vertices) throws Exception {
    Random random = new Random(1);
    List<String> edges = new ArrayList<>();
    for (int i = 1; i <= EDGES; i++) {
      // The first edges form a tree, so the graph is connected.
      int from = i < vertices ? i : random.nextInt(vertices);
      edges.add(
          from + " " + random.nextInt(Math.min(i, vertices)) + " " + random.nextInt(1_000_000_001));
    }
    Collections.shuffle(edges, random);
    shop.write("input", vertices + " " + EDGES + "\n" + String.join("\n", edges) + "\n");
    shop.shell("javac -d usual \"$TOP/judge/src/test/fixtures/bench/UsualSpanningTree.java\"");
    Callable<Workshop.Run> ours = () -> solve("minimum-spanning-tree");
    Callable<Workshop.Run> usual =
        () -> shop.direct("input", Workshop.java(), "-cp", "usual", "UsualSpanningTree");
    Table.ratio(
        "Spanning tree, 500,000 edges and " + size + ", to the usual Java solution",
        15,
        ours,
        usual);
    if (Workshop.installed("g++").isPresent()) {
      shop.shell("g++ -O2 -o tuned \"$TOP/judge/src/test/fixtures/bench/spanning_tree.cpp\"");
      Table.ratio(
          "The same, to tuned C++",
          15,
          ours,
          () -> shop.direct("input", shop.folder.resolve("tuned").toString()));
    } else {
      Table.skipped("The same, to tuned C++", "g++");
    }
    memory("The same", judged("minimum-spanning-tree", usual.call().output()));
  }

  private void perft() throws Exception {
    String what = "Perft 5: fairy-stockfish's time, to ours";
    Optional<String> peer = Workshop.installed("fairy-stockfish");
    if (peer.isEmpty()) {
      Table.skipped(what, "fairy-stockfish");
      return;
    }
    shop.write(
        "uci",
        "setoption name UCI_Variant value xiangqi\nposition fen "
            + OPENING
            + " - - 0 1\ngo perft 5\nquit\n");
    Table.ratio(
        what,
        3,
        () -> counted(shop.direct("uci", peer.get())),
        () -> counted(solve("xiangqi-perft", "5 " + OPENING + "\n")));
  }

  private static Workshop.Run counted(Workshop.Run run) throws IOException {
    if (!run.output().contains(PERFT_5)) {
      throw new IOException("perft 5 is " + PERFT_5 + ", not " + run.output());
    }
    return run;
  }
}
