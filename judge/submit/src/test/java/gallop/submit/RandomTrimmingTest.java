package gallop.submit;

import gallop.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.FileUtils;

/** Programs whose classes clash, extend and name each other at random. */
class RandomTrimmingTest {
  @Property(seed = "1", tries = 15, shrinking = ShrinkingMode.OFF)
  void aRandomLibraryKeepsItsMeaning(@ForAll long seed) throws Exception {
    Path own = Files.createTempDirectory("trimming");
    try {
      TrimmingTest.assertTrimmed(
          TrimmingTest.printsTheSame(randomProgram(new Random(seed), Folder.empty(own)), own));
    } finally {
      FileUtils.deleteDirectory(own.toFile());
    }
  }

  /** Each class has a package of its own and one of a few names, and builds on those before it. */
  private static Path randomProgram(Random random, Folder folder) throws IOException {
    String[] names = {"Main", "List", "Math", "Node", "Node", "DisjointSets", "A"};
    String[] types = new String[2 + random.nextInt(5)];
    for (int i = 0; i < types.length; i++) {
      String name = names[random.nextInt(names.length)];
      types[i] = "p" + i + "." + name;
      StringBuilder imports = new StringBuilder();
      String above = i > 0 && random.nextBoolean() ? " extends " + types[random.nextInt(i)] : "";
      String[] members = {
        "public static int f%d(int x) { return x + %s; }"
            .formatted(i, use(random, types, i, imports)),
        random.nextBoolean() || above.isEmpty() ? "public int v() { return %d; }".formatted(i) : "",
        "public static class In%d { public int get() { return %d; } }".formatted(i, i),
        "// unused\n  int unused%d() { return %s; }".formatted(i, use(random, types, i, imports)),
        random.nextBoolean() ? "static int[] unusedField = {1, -2}; // unused" : "",
        random.nextBoolean() ? "static { System.out.println(%d); }".formatted(i) : "",
        random.nextBoolean()
            ? "int effect = System.out.printf(\"%d\") == null ? 0 : 1;".formatted(i)
            : "",
        random.nextBoolean()
            ? "public String toString() { return \"\" + java.lang.Math.abs(v()); }"
            : "public String toString() { return \"\"; }",
        i == types.length - 1
            ? "public static void main(String[] args) { System.out.println(f%d(1) + %s); }"
                .formatted(i, use(random, types, i, imports))
            : ""
      };
      List<String> body =
          new ArrayList<>(Stream.of(members).filter(one -> !one.isEmpty()).toList());
      Collections.shuffle(body, random);
      folder.with(
          types[i].replace('.', '/') + ".java",
          "package p%d;\n%s\npublic class %s%s {\n  %s\n}\n"
              .formatted(
                  i,
                  imports,
                  name,
                  above,
                  String.join(random.nextBoolean() ? "\n  " : "\n\n  ", body)));
    }
    return folder.file(types[types.length - 1].replace('.', '/') + ".java");
  }

  /** An int from one of the classes before this one, named in one of Java's ways. */
  private static String use(Random random, String[] types, int own, StringBuilder imports) {
    if (own == 0) {
      return "new Kruskal[2].length + RadixSort.order(new long[] {2, 1})[0]";
    }
    int i = random.nextInt(own);
    int way = random.nextInt(6);
    imports.append(
        way == 0
            ? "import static %s.f%d;\n".formatted(types[i], i)
            : way == 1 ? "import %s.In%d;\n".formatted(types[i], i) : "");
    return switch (way) {
      case 0 -> "f%d(2)".formatted(i);
      case 1 -> "new In%d().get()".formatted(i);
      case 2 -> "new %s().v()".formatted(types[i]);
      case 3 -> "(\"\" + new %s() { public int v() { return -77; } }).length()".formatted(types[i]);
      case 4 -> "java.util.stream.IntStream.of(3).map(%s::f%d).sum()".formatted(types[i], i);
      default -> "%s.f%d(4)".formatted(types[i], i);
    };
  }
}
