package gallop.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** ./build.sh bench [PART...]: every figure as a ratio to its baseline in the same run. */
public final class Bench {
  private static final List<String> PARTS =
      List.of("test", "submit", "stress", "spec", "probe", "problems", "scale");

  private Bench() {}

  public static void main(String[] args) throws Exception {
    List<String> parts = args.length > 1 ? List.of(args).subList(1, args.length) : PARTS;
    if (!PARTS.containsAll(parts)) {
      System.err.println(
          "Usage: ./build.sh bench [PART...], where a part is one of "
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
      for (String part : parts) {
        switch (part) {
          case "test" -> TestBench.everyday(shop, empty);
          case "submit" -> SubmitBench.run(shop, empty);
          case "stress" -> StressBench.run(shop);
          case "spec" -> SpecBench.run(shop, empty);
          case "probe" -> ProbeBench.run(shop, empty);
          case "problems" -> ProblemsBench.run(shop, empty);
          default -> TestBench.scale(shop);
        }
      }
    }
  }
}
