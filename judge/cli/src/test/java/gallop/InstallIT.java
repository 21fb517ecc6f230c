package gallop;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.junit.jupiter.api.Assertions.assertEquals;

import gallop.testing.Call;
import gallop.testing.Folder;
import gallop.testing.Kit;
import gallop.testing.ManualPage;
import gallop.testing.Processes;
import gallop.testing.Walkthrough;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A clone, its build, and the archive that it makes, each from a scratch folder. */
class InstallIT {
  @TempDir static Path temp;
  private static Path clone;
  private static Path bareTools;

  private static Call shell(String script, Object... args) throws Exception {
    ProcessBuilder builder = Kit.built(temp).command(args).directory(temp.toFile());
    builder.command().addAll(0, List.of("bash", "-ec", script));
    builder.environment().put("XDG_CACHE_HOME", temp.resolve("cache").toString());
    return Processes.run(builder, new byte[0]);
  }

  /** Commits the working tree elsewhere, so that the clone has the code under test. */
  @BeforeAll
  static void cloneFromAUrl() throws Exception {
    clone = temp.resolve("my clone");
    shell(
            """
            git init -q --bare origin.git
            git() { command git --git-dir=origin.git --work-tree="$top" -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false "$@"; }
            top=$1
            git add -A && git commit -qm test && command git clone -q "file://$PWD/origin.git" "$2"
            mkdir tools
            for tool in bash env cksum find ls mkdir chmod mv rm tail readlink dirname ln sleep touch; do ln -s "$(type -P $tool)" tools; done
            """,
            Folder.CHECKOUT,
            clone)
        .exits(0);
    bareTools = temp.resolve("tools");
    shell("PATH=$1 \"$2/build.sh\" test", bareTools, clone).refuses("no Maven found; install");
    shell("cd \"$1\"; ./build.sh test", clone).exits(0).says("Building Gallop", "AC: ");
  }

  @Test
  void anUnchangedCheckoutNeedsNoMavenAndAChangedOneDoes() throws Exception {
    String test = "PATH=$1 \"$2/build.sh\" test \"$2\" --case sample-1";
    shell("touch \"$2/pom.xml\"; " + test, bareTools, clone).exits(0).omits("Building");
    Path added =
        Files.writeString(
            clone.resolve("library/src/main/java/Mine.java"), "final class Mine {}\n");
    shell(test, bareTools, clone).exits(2).says("no Maven found");
    Files.delete(added);
    shell(test, bareTools, clone).exits(0);
    assertEquals("", shell("git -C \"$1\" status --porcelain", clone).out());
  }

  @Test
  @Timeout(value = 10, unit = MINUTES)
  void theReadmeWorksInAClone(@TempDir Path home) throws Exception {
    new Walkthrough(Kit.built(temp), home, clone).follow(new ManualPage("README.md"));
  }

  @Test
  void theArchiveNeedsOnlyAJdk() throws Exception {
    shell(
            """
            mkdir "opt dir" bin && tar -xzf "$("$2/build.sh" package)" -C "opt dir"
            chmod -R a-w "opt dir" && trap 'chmod -R u+w "opt dir"' EXIT
            (cd bin && ln -s ../"opt dir"/gallop-*/bin/gallop gallop)
            # An older java comes first on PATH, and JAVA_HOME is not set.
            printf '#!/bin/sh\\nexit 9\\n' > bin/java && chmod +x bin/java
            PATH=$PWD/bin:$1:$JAVA_HOME/bin
            unset JAVA_HOME
            gallop --version && gallop new "a problem" && printf '1\\n---\\n2\\n' | gallop add "a problem"
            gallop test "a problem" || echo "exit $?"
            ls "opt dir"/gallop-*/{library/src/main/java,library/examples,example}
            """,
            bareTools,
            clone)
        .exits(0)
        .says("gallop 1.", "expected 2", "exit 1", "SegmentTree.java", "lca.java", "statement.md");
  }

  @Test
  void theStartUpArchiveGoesByTheJdkBehindAShim() throws Exception {
    Call call =
        shell(
            """
                mkdir shims
                for tool in java javac; do
                  printf '#!/bin/sh\\nexec "%s/bin/%s" "$@"\\n' "$JAVA_HOME" $tool > shims/$tool && chmod +x shims/$tool
                done
                real=$JAVA_HOME/bin
                unset JAVA_HOME
                PATH=$PWD/shims:$PATH "$1/build.sh" --version
                for start in cache/gallop/start-*; do [ "$start/jdk" -ef "$real" ] || echo "$start is the shim's"; done
                """,
            clone);
    call.exits(0).says("gallop 1.").omits("is the shim's");
  }

  @Test
  void withNoJdkOneLineSaysWhatToInstall() throws Exception {
    shell("unset JAVA_HOME; PATH=$1 \"$0\" test", bareTools).refuses("no JDK found; install");
  }
}
