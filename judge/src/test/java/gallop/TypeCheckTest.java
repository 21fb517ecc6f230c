package gallop;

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
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Maven cannot hold seven classes called Main, so their type checks run here. */
class TypeCheckTest {
  @TempDir Path temp;

  static Stream<Path> programs() {
    Stream<File> inFolders =
        Stream.of("tests", "problems", "judge/src/main/resources", "judge/src/main/kit")
            .flatMap(
                name ->
                    FileUtils.listFiles(
                        Folder.CHECKOUT.resolve(name).toFile(), new String[] {"java"}, true)
                        .stream());
    return Stream.concat(
        Stream.of(Folder.CHECKOUT.resolve("Main.java")), inFolders.map(File::toPath));
  }

  @ParameterizedTest
  @MethodSource("programs")
  void isAsciiAndPassesLintAndErrorProneOnJava8(Path file) throws IOException {
    assertTrue(Files.readString(file).chars().allMatch(c -> c < 0x80));
    assertEquals("", complaints(file));
  }

  @Test
  void errorProneIsReallyOn() throws IOException {
    Folder folder = Folder.empty(temp).solution("out.println(args.equals(args.clone()));");
    assertTrue(complaints(folder.file("Main.java")).contains("ArrayEquals"));
  }

  private String complaints(Path file) {
    // The template uses library classes that it does not hold, and its blanks always throw.
    boolean template = file.toString().contains("intake/template");
    String sourcePath = template ? "../library/src/main/java" : temp.toString();
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    Javac.tool()
        .run(
            null,
            said,
            said,
            "--release",
            "8",
            "-Xlint:all,-options,-auxiliaryclass",
            "-Werror",
            "-proc:none",
            "-XDcompilePolicy=simple",
            "--should-stop=ifError=FLOW",
            "-Xplugin:ErrorProne -Xep:DefaultPackage:OFF"
                + (template ? " -Xep:DoNotCallSuggester:OFF" : ""),
            "-processorpath",
            System.getProperty("java.class.path"),
            "-cp",
            sourcePath,
            "-d",
            temp.toString(),
            file.toString());
    return said.toString(UTF_8);
  }
}
