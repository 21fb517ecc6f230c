package gallop.bench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/**
 * Times each example's submission on its largest inputs, beside the peers' programs.
 *
 * @param empty runs an empty Java program
 * @param peers folders that have, for an example NAME, a program NAME or a class NAME/Main.class
 * @param inputs a folder with NAME/*.in, whose largest files replace the random input
 */
record LibraryBench(
    Workshop shop, Callable<Workshop.Run> empty, List<Path> peers, Optional<Path> inputs) {
  private static final int SIZE = 500_000;
  private static final int FILES = 3;
  private static final int ROUNDS = 11;

  void run() throws Exception {
    Map<String, List<Double>> columns = new LinkedHashMap<>();
    for (Path peer : peers) {
      columns.put(whole(peer), new ArrayList<>());
      columns.put(net(peer), new ArrayList<>());
    }
    System.out.printf("%n### Library%n%n| Example | ms | Resident MB |");
    columns.keySet().forEach(title -> System.out.printf(" %s |", title));
    System.out.printf("%n|---|---|---|%s%n", "---|".repeat(columns.size()));
    for (String file :
        Stream.of(shop.checkout.resolve("library/examples").toFile().list()).sorted().toList()) {
      row(file.replace(".java", ""), columns);
    }
    System.out.print(peers.isEmpty() ? "" : "| Geometric mean | | |");
    for (List<Double> all : columns.values()) {
      double mean = Math.exp(all.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
      System.out.printf(" %s |", all.isEmpty() ? "no programs" : "**" + Table.number(mean) + "**");
    }
    System.out.println();
  }

  private static String whole(Path peer) {
    return "To " + peer.getFileName();
  }

  private static String net(Path peer) {
    return whole(peer) + ", without the JVM's start";
  }

  private void row(String name, Map<String, List<Double>> columns) throws Exception {
    List<String> files = files(name);
    // The example's own output serves as the answer: this measures, and does not judge.
    shop.write(
        name + "/tests/problem.properties",
        "judge = library-checker\njava = 8\ntime-limit = 20s\n");
    shop.shell("cp \"$TOP/library/examples/%s.java\" %<s/Main.java".formatted(name));
    shop.gallop("bundle", "--trim", name);
    shop.shell("javac --release 8 -nowarn -d %s %<s/Main.java".formatted(name));
    String[] ours = inJvm(Path.of(name));
    for (int i = 0; i < files.size(); i++) {
      shop.write(name + "/tests/" + i + ".ans", shop.direct(files.get(i), ours).output());
      Files.copy(
          shop.folder.resolve(files.get(i)), shop.folder.resolve(name + "/tests/" + i + ".in"));
    }
    double megabytes = shop.gallop("test", name, "--json").field("memoryKb") / 1024;
    shop.shell("rm -r %s/tests".formatted(name));

    List<Double> times = new ArrayList<>();
    Map<String, List<Double>> rounds = new LinkedHashMap<>();
    columns.keySet().forEach(title -> rounds.put(title, new ArrayList<>()));
    for (int round = 0; round < ROUNDS; round++) {
      double start = empty.call().millis();
      double time = mean(files, ours);
      times.add(time);
      for (Path peer : peers) {
        Path program = peer.resolve(name);
        if (Files.exists(program)) {
          boolean isJava = Files.isDirectory(program);
          double theirs = mean(files, isJava ? inJvm(program) : new String[] {program.toString()});
          rounds.get(whole(peer)).add(time / theirs);
          rounds.get(net(peer)).add((time - start) / (isJava ? theirs - start : theirs));
        }
      }
    }
    System.out.printf("| %s | %.0f | %.0f |", name, Table.quantile(times, 0.5), megabytes);
    for (String title : columns.keySet()) {
      Optional<Double> ratio =
          Optional.of(rounds.get(title))
              .filter(all -> !all.isEmpty())
              .map(all -> Table.quantile(all, 0.5));
      ratio.ifPresent(columns.get(title)::add);
      System.out.printf(" %s |", ratio.map(Table::number).orElse(""));
    }
    System.out.println();
  }

  private List<String> files(String name) throws Exception {
    if (inputs.isEmpty()) {
      shop.write("input", ExampleInputs.of(name, SIZE));
      return List.of("input");
    }
    File[] all =
        inputs.get().resolve(name).toFile().listFiles((folder, file) -> file.endsWith(".in"));
    if (all == null || all.length == 0) {
      System.err.println(
          inputs.get().resolve(name)
              + ": has no .in files; give --inputs a folder for each example");
      System.exit(2);
    }
    return Stream.of(all)
        .sorted()
        .sorted(Comparator.comparingLong(file -> -file.length()))
        .limit(FILES)
        .map(File::toString)
        .toList();
  }

  /** With Library Checker's flags. */
  private static String[] inJvm(Path classes) {
    return new String[] {Workshop.java(), "-Xss1G", "-Xmx1G", "-cp", classes.toString(), "Main"};
  }

  private double mean(List<String> files, String... command) throws Exception {
    double millis = 0;
    for (String file : files) {
      millis += shop.direct(file, command).millis();
    }
    return millis / files.size();
  }
}
