package gallop.problems;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.bench.ExampleInputs;
import gallop.compile.Source;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.run.Program;
import gallop.submit.Submission;
import gallop.testing.Folder;
import gallop.testing.InProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The submission of each of the library's examples, run warm. */
@Isolated
class ExamplesTest {
  private static final Path EXAMPLES = Folder.CHECKOUT.resolve("library/examples");
  // A name, an input and its answer, with commas for line breaks.
  private static final String CASES =
      """
      aho_corasick | 2, ab, b | 4, 0 0, 1 3, 0 0, 2 3
      assignment | 2, 1 2, 1 9 | 3, 1 0
      associative_array | 4, 0 9 5, 1 9, 1 0, 0 0 1 | 5, 0
      binomial_coefficient_prime_mod | 3 7, 5 2, 2 3, 6 6 | 3, 0, 1
      bipartitematching | 2 2 3, 0 0, 0 1, 1 0 | 2, 0 1, 1 0
      bitwise_xor_convolution | 1, 1 2, 3 4 | 11 10
      convolution_mod | 2 2, 1 2, 3 998244352 | 3 5 998244351
      discrete_logarithm_mod | 3, 2 3 5, 2 0 8, 2 3 4 | 3, 3, -1
      enumerate_palindromes | abba | 1 0 1 4 1 0 1
      factorize | 3, 1, 12, 1000000016000000063 | 0, 3 2 2 3, 2 1000000007 1000000009
      inv_of_formal_power_series | 3, 1 1 0 | 1 998244352 1
      lca | 4 2, 0 1 1, 2 3, 0 3 | 1, 0
      line_add_get_min | 1 3, 2 1, 1 3, 0 -1 5, 1 3 | 7, 2
      many_aplusb | 2, 1 2, 1000000000000000000 1 | 3, 1000000000000000001
      matrix_det | 2, 1 2, 3 4 | 998244351
      ordered_set | 2 8, 3 7, 0 3, 0 5, 1 7, 2 2, 2 3, 3 4, 4 2, 5 4 | 5, -1, 1, -1, 5
      point_add_range_sum | 3 2, 1 2 4, 0 1 8, 1 1 3 | 14
      point_set_range_composite | 2 3, 2 1, 3 0, 1 0 2 5, 0 0 1 1, 1 0 2 5 | 33, 18
      pow_of_matrix | 2 10, 1 1, 1 0 | 89 55, 55 34
      product_of_polynomial_sequence | 2, 1 1 2, 1 3 4 | 3 10 8
      queue_operate_all_composite | 5, 0 2 1, 0 3 0, 2 5, 1, 2 5 | 33, 15
      range_affine_range_sum | 3 3, 1 2 3, 0 0 2 2 1, 0 1 3 10 0, 1 0 3 | 83
      range_kth_smallest | 3 2, 5 2 7, 0 3 1, 1 3 1 | 5, 7
      scc | 3 3, 2 0, 0 1, 1 0 | 2, 1 2, 2 0 1
      set_xor_min | 5, 0 6, 0 1, 2 7, 1 6, 2 7 | 1, 6
      shortest_path | 3 3 0 2, 0 2 9, 0 1 3, 1 2 4 | 7 2, 0 1, 1 2
      static_convex_hull | 2, 0, 4, 2 0, 0 2, 1 1, 0 0 | 0, 3, 0 0, 2 0, 0 2
      staticrmq | 3 2, 5 2 7, 0 3, 2 3 | 2, 7
      suffixarray | banana | 5 3 1 0 4 2
      sum_of_floor_of_linear | 1, 4 3 2 1 | 4
      system_of_linear_equations | 1 2, 1 998244352, 5 | 1, 5 0, 1 1
      two_edge_connected_components | 3 3, 0 1, 1 0, 1 2 | 2, 1 2, 2 0 1
      two_sat | p cnf 2 2, 1 1 0, -1 -2 0 | s SATISFIABLE, v 1 -2 0
      unionfind | 3 3, 0 0 2, 1 2 0, 1 1 2 | 1, 0
      unionfind_with_potential | 3 4, 0 0 1 5, 0 0 1 6, 1 0 1, 1 0 2 | 1, 0, 5, -1
      vertex_add_path_sum | 3 2, 1 2 4, 0 1, 0 2, 0 1 8, 1 1 2 | 15
      vertex_set_path_composite | 2 2, 2 1, 3 0, 0 1, 1 0 1 5, 1 1 0 5 | 33, 31
      zalgorithm | aabaa | 5 1 0 2 1
      """;

  @TempDir Path temp;

  static Stream<String> names() {
    return Stream.of(EXAMPLES.toFile().list()).map(file -> file.replace(".java", ""));
  }

  @ParameterizedTest
  @MethodSource("names")
  void answersACaseAndTakesTheBenchmarksInput(String name) throws Exception {
    String[] parts =
        CASES
            .lines()
            .filter(line -> line.startsWith(name + " "))
            .findFirst()
            .orElseThrow()
            .replace(", ", "\n")
            .split(" \\| ");
    Source made =
        Submission.make(Source.read(EXAMPLES.resolve(name + ".java")), Problem.read(EXAMPLES))
            .source();
    Program program =
        InProcess.load(Role.SOLUTION, Files.write(temp.resolve("Main.java"), made.bytes()));
    assertEquals(parts[2] + "\n", InProcess.run(program, parts[1].getBytes(UTF_8)).exits(0).out());
    assertFalse(
        InProcess.run(program, ExampleInputs.of(name, 50).getBytes(UTF_8))
            .exits(0)
            .out()
            .isBlank());
  }

  @Test
  void theIndexHasEveryClassAndExample() throws IOException {
    String index = Files.readString(Folder.CHECKOUT.resolve("docs/library.md"));
    for (String file : EXAMPLES.toFile().list()) {
      assertTrue(index.contains("(../library/examples/" + file + ")"), file);
    }
    String methods = Files.readString(Folder.CHECKOUT.resolve("docs/library-methods.md"));
    for (String file : EXAMPLES.resolveSibling("src/main/java").toFile().list()) {
      String name = file.replace(".java", "");
      String link =
          methods.contains("### " + name + "\n")
              ? "library-methods.md#" + name.toLowerCase(Locale.ROOT)
              : "../library/src/main/java/" + file;
      assertTrue(index.contains("[`" + name + "`](" + link + ")"), file);
    }
  }
}
