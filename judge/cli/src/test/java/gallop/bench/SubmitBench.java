package gallop.bench;

import java.util.Arrays;
import java.util.concurrent.Callable;

/** What a library on the source path costs, and what making a submission does. */
final class SubmitBench {
  private static final int FILES = 200;
  private static final int METHODS = 20;
  private static final String SOLUTION =
      """
      %s
      public class Two {
        public static void main(String[] args) {
          java.util.Scanner in = new java.util.Scanner(System.in);
          System.out.println(%s);
        }
      }
      %s
      """;
  private static final String CALL = "C2.f0(in.nextLong(), in.nextLong())";

  private SubmitBench() {}

  /** A class of 140 lines. Each but the first builds on the one before it. */
  private static String libraryClass(int number) {
    StringBuilder text = new StringBuilder("class C" + number + " {\n");
    for (int i = 0; i < METHODS; i++) {
      text.append(
          """
            /** Adds two numbers, in way %d. */
            public static long f%<d(long first, long second) {
              long[] values = {first, second};
              java.util.Arrays.sort(values);
              return %s;
            }

          """
              .formatted(
                  i,
                  number == 0
                      ? "values[0] + values[1]"
                      : "C" + (number - 1) + ".f" + i + "(values[0], values[1])"));
    }
    return text + "}\n";
  }

  static void run(Workshop shop, Callable<Workshop.Run> empty) throws Exception {
    Table.start("Libraries and submissions");
    for (int i = 0; i < FILES; i++) {
      String name = "part" + i / 10;
      shop.write(
          "lib/" + name + "/C" + i + ".java", "package " + name + ";\n\npublic " + libraryClass(i));
    }
    for (String name : new String[] {"with", "without"}) {
      shop.shell(
          "mkdir -p %s/tests; cp \"$TOP\"/judge/src/test/fixtures/sum/tests/sample-* %<s/tests"
              .formatted(name));
    }
    shop.write("with/tests/problem.properties", "library = ../lib\n");
    String uses = SOLUTION.formatted("import part0.C2;", CALL, "");
    String holds =
        SOLUTION.formatted("", CALL, libraryClass(0) + libraryClass(1) + libraryClass(2));
    Table.ratio(
        "`test` with 3 classes from a library of 200 files, to the same code in one file",
        21,
        () -> afterEdit(shop, "with", uses, "test"),
        () -> afterEdit(shop, "without", holds, "test"));
    Table.ratio(
        "`test` with that library set but not used, to no library",
        21,
        () -> afterEdit(shop, "with", holds, "test"),
        () -> afterEdit(shop, "without", holds, "test"));
    Table.ratio(
        "`check --output` after an edit, with that library and two samples, in empty JVM starts",
        21,
        () -> afterEdit(shop, "with", uses, "check", "--output", "Main.java"),
        empty);
  }

  private static Workshop.Run afterEdit(
      Workshop shop, String folder, String text, String... command) throws Exception {
    shop.write(folder + "/Two.java", text + "// " + System.nanoTime() + "\n");
    String[] arguments = Arrays.copyOf(command, command.length + 1);
    arguments[command.length] = folder + "/Two.java";
    return shop.gallop(arguments);
  }
}
