package gallop;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gallop.compile.Javac;
import gallop.testing.Folder;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maven cannot hold several classes called Main, so their type checks run here. */
class TypeCheckTest {
  @TempDir Path temp;

  static Stream<Path> programs() {
    Stream<File> inFolders =
        Stream.of(
                "tests",
                "example",
                "problems",
                "judge/core/src/main/resources",
                "judge/cli/src/main/resources",
                "judge/cli/src/main/kit")
            .flatMap(
                name ->
                    FileUtils.listFiles(
                        Folder.CHECKOUT.resolve(name).toFile(), new String[] {"java"}, true)
                        .stream());
    return Stream.concat(
        Stream.of(Folder.CHECKOUT.resolve("Main.java")), inFolders.map(File::toPath));
  }

  /** Each goes into a package of its own, so that one run of javac can hold them all. */
  @Test
  void allAreAsciiAndPassLintAndErrorProneOnJava8() throws IOException {
    List<Path> files = programs().filter(file -> !isTemplate(file)).toList();
    List<Path> copies = new ArrayList<>();
    for (Path file : files) {
      String name =
          "p"
              + Folder.CHECKOUT
                  .relativize(file)
                  .toString()
                  .replaceAll("\\W", "")
                  .toLowerCase(Locale.ROOT);
      Path copy = Files.createDirectory(temp.resolve(name)).resolve(file.getFileName());
      copies.add(
          Files.writeString(copy, "package " + name + "; " + Files.readString(file, US_ASCII)));
    }
    assertTrue(files.size() > 20);
    assertEquals("", complaints(copies, temp.toString(), ""));
  }

  /**
   * The template uses library classes that it does not hold. Its blanks always throw, and it closes
   * stdout as it ends.
   */
  @Test
  void soDoesTheTemplate() throws IOException {
    List<Path> files = programs().filter(TypeCheckTest::isTemplate).toList();
    for (Path file : files) {
      assertTrue(Files.readString(file).chars().allMatch(c -> c < 0x80));
    }
    // Two of them are called Main.
    for (List<Path> some :
        files.stream()
            .collect(Collectors.partitioningBy(file -> file.toString().contains("/warm-up/")))
            .values()) {
      String exempt = " -Xep:DoNotCallSuggester:OFF -Xep:ClosingStandardOutputStreams:OFF";
      assertEquals("", complaints(some, "../../library/src/main/java", exempt));
    }
  }

  /** They need the library, which has no package, so each gets a class name of its own instead. */
  @Test
  void soDoTheExamples() throws IOException {
    List<Path> copies = new ArrayList<>();
    for (File file : Folder.CHECKOUT.resolve("library/examples").toFile().listFiles()) {
      String name = "Example" + copies.size();
      String text = Files.readString(file.toPath(), US_ASCII).replaceAll("\\bMain\\b", name);
      copies.add(Files.writeString(temp.resolve(name + ".java"), text));
    }
    assertEquals("", complaints(copies, "../../library/src/main/java", ""));
  }

  private static boolean isTemplate(Path file) {
    return file.toString().matches(".*/(intake/template|problem/stubs|warm-up)/.*");
  }

  @Test
  void errorProneIsReallyOn() throws IOException {
    Folder folder = Folder.empty(temp).solution("out.println(args.equals(args.clone()));");
    assertTrue(
        complaints(List.of(folder.file("Main.java")), temp.toString(), "").contains("ArrayEquals"));
  }

  private String complaints(List<Path> files, String sourcePath, String options) {
    List<String> arguments = new ArrayList<>();
    Collections.addAll(
        arguments,
        "--release",
        "8",
        "-Xlint:all,-options,-auxiliaryclass",
        "-Werror",
        "-proc:none",
        "-XDcompilePolicy=simple",
        "--should-stop=ifError=FLOW",
        "-Xplugin:ErrorProne -Xep:DefaultPackage:OFF" + options,
        "-processorpath",
        System.getProperty("java.class.path"),
        "-cp",
        sourcePath,
        "-d",
        temp.toString());
    files.forEach(file -> arguments.add(file.toString()));
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    Javac.tool().run(null, said, said, arguments.toArray(String[]::new));
    return said.toString(UTF_8);
  }
}
