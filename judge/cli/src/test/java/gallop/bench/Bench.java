package gallop.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** ./build.sh bench [PART...]: every figure as a ratio to its baseline in the same run. */
public final class Bench {
  private static final List<String> PARTS =
      List.of("test", "submit", "stress", "spec", "probe", "problems", "library", "scale");

  private Bench() {}

  public static void main(String[] args) throws Exception {
    List<String> parts = new ArrayList<>();
    List<Path> peers = new ArrayList<>();
    Optional<Path> inputs = Optional.empty();
    Optional<String> commit = Optional.empty();
    for (int i = 1; i < args.length; i++) {
      boolean namesAFolder = i + 1 < args.length && Files.isDirectory(Path.of(args[i + 1]));
      if (args[i].equals("--peer") && namesAFolder) {
        peers.add(Path.of(args[++i]).toAbsolutePath().normalize());
      } else if (args[i].equals("--inputs") && namesAFolder) {
        inputs = Optional.of(Path.of(args[++i]).toAbsolutePath());
      } else if (args[i].equals("--against") && i + 1 < args.length) {
        commit = Optional.of(args[++i]);
      } else {
        parts.add(args[i]);
      }
    }
    if (!PARTS.containsAll(parts)) {
      System.err.println(
          "Usage: ./build.sh bench [PART...] [--peer FOLDER]... [--inputs FOLDER] [--against COMMIT], where a part is one of "
              + PARTS
              + ". Example: ./build.sh bench stress");
      System.exit(parts.contains("--help") ? 0 : 2);
    }
    System.out.printf(
        "%s on %s, %d cores, Java %s%n",
        System.getProperty("os.name"),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        System.getProperty("java.version"));
    try (Workshop shop = new Workshop(Path.of(args[0]))) {
      shop.write("Empty.java", "public class Empty { public static void main(String[] args) {} }");
      shop.shell("javac -d empty Empty.java; \"$TOP/build.sh\" --version");
      Callable<Workshop.Run> empty =
          () -> shop.direct("Empty.java", Workshop.java(), "-cp", "empty", "Empty");
      if (commit.isPresent()) {
        new CommitBench(shop, commit.get()).run();
      }
      for (String part : parts.isEmpty() && commit.isEmpty() ? PARTS : parts) {
        switch (part) {
          case "test" -> TestBench.everyday(shop);
          case "submit" -> SubmitBench.run(shop, empty);
          case "stress" -> StressBench.run(shop);
          case "spec" -> SpecBench.run(shop, empty);
          case "probe" -> ProbeBench.run(shop, empty);
          case "problems" -> ProblemsBench.run(shop, empty);
          case "library" -> new LibraryBench(shop, empty, peers, inputs).run();
          default -> TestBench.scale(shop);
        }
      }
    }
  }
}
