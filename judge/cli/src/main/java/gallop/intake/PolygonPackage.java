package gallop.intake;

import gallop.problem.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;

/** Reads the problem.xml of a Polygon package. */
final class PolygonPackage {
  private PolygonPackage() {}

  static void read(Path file, PackageRules rules) throws IOException {
    rules.read.add(file);
    Xml problem = Xml.read(file);
    rules.refuseIf(problem.all("judging").isEmpty(), file, "a format other than Polygon's");
    Xml judging = problem.all("judging").get(0);
    rules.refuseIf(!judging.attribute("run-count").matches("1?"), file, "several runs of a case");
    rules.refuseIf(
        problem.all("asset").stream().anyMatch(asset -> asset.attribute("name").equals("solution")),
        file,
        "a grader that is compiled with the solution");
    rules.begin("codeforces");
    rules.put("input-file", judging.attribute("input-file").replaceFirst("^stdin$", ""), "");
    rules.put("output-file", judging.attribute("output-file").replaceFirst("^stdout$", ""), "");
    for (Xml checker : problem.all("checker")) {
      String name = checker.attribute("name").replaceFirst("^std::(\\w+)\\.cpp$", "testlib/$1");
      rules.putAll(rules.checker(name, "", "testlib"));
    }
    if (!problem.all("interactor").isEmpty()) {
      rules.require(Role.INTERACTOR, "testlib");
    }
    for (Xml testset : judging.all("testset")) {
      Map<String, String> limits =
          Map.of(
              "time-limit",
              testset.text("time-limit") + "ms",
              "memory-limit",
              (NumberUtils.toLong(testset.text("memory-limit")) >> 20) + "MB");
      if (testset.attribute("name").equals("tests")) {
        rules.putAll(limits);
      }
      String input = testset.text("input-path-pattern");
      String answer = testset.text("answer-path-pattern");
      for (int i = 1; i <= NumberUtils.toInt(testset.text("test-count")); i++) {
        rules.list(numbered(input, i, rules), numbered(answer, i, rules), limits);
      }
    }
    rules.findUnlessListed(rules.root.resolve(Packages.has(rules.root, "tests") ? "tests" : ""));
  }

  /** Fills in a pattern such as tests/%02d. Any other text is taken for the name of a file. */
  private static Path numbered(String pattern, int number, PackageRules rules) throws IOException {
    boolean usual = pattern.matches("[^%]*%(0[1-9])?d[^%]*");
    return rules.file(rules.root, usual ? String.format(Locale.ROOT, pattern, number) : pattern);
  }
}
