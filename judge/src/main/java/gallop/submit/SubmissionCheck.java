package gallop.submit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.CompileCache;
import gallop.compile.CompileException;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.problem.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import org.apache.commons.io.FilenameUtils;

/** Finds what would make a judge refuse a file that works at home. */
public final class SubmissionCheck {
  /**
   * One thing to mend.
   *
   * @param fatal false for a warning, which does not make the file unfit
   */
  public record Flaw(Path file, long line, boolean fatal, String causeAndRemedy) {}

  private static final int LARGEST_SOURCE = 64 * 1024;
  private static final int OLDEST_RELEASE = 8;
  private static final int MOST_NON_ASCII_LINES = 5;
  private static final int FIRST_SAFE_SORT = 14;
  private static final Pattern SHUFFLES = Pattern.compile("(?i)shuffle|random");

  private final Source source;
  private final Settings settings;
  private final List<Flaw> flaws = new ArrayList<>();

  private SubmissionCheck(Source source, Settings settings) {
    this.source = source;
    this.settings = settings;
  }

  public static List<Flaw> flaws(Source source, Settings settings) throws IOException {
    SubmissionCheck check = new SubmissionCheck(source, settings);
    Syntax syntax = new Syntax(source.file(), new String(source.bytes(), UTF_8));
    check.checkBytes();
    check.checkClasses(syntax);
    Trees trees = Trees.instance(syntax.resolve());
    check.checkFiles(syntax);
    check.checkSorts(syntax, trees);
    check.checkRelease();
    check.flaws.sort(Comparator.comparingLong(Flaw::line));
    return check.flaws;
  }

  private void add(long line, boolean fatal, String causeAndRemedy) {
    flaws.add(new Flaw(source.file(), line, fatal, causeAndRemedy));
  }

  private void checkBytes() {
    String text = new String(source.bytes(), ISO_8859_1);
    List<String> lines = text.lines().toList();
    IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).chars().anyMatch(c -> c > 0x7F))
        .limit(MOST_NON_ASCII_LINES)
        .forEach(
            i ->
                add(
                    i + 1,
                    true,
                    "non-ASCII text breaks a judge that compiles under another encoding; remove it,"
                        + " or write \\uXXXX"));
    if (text.length() > LARGEST_SOURCE) {
      add(
          text.substring(0, LARGEST_SOURCE).lines().count(),
          true,
          "the file passes 64 KB here, the most that many judges take; shorten it");
    }
  }

  private void checkClasses(Syntax syntax) {
    if (syntax.unit().getPackage() != null) {
      add(
          syntax.line(syntax.unit().getPackage()),
          true,
          "with a package line a judge cannot start the class; remove it");
    }
    String wanted = FilenameUtils.getBaseName(source.file().toString());
    for (ClassTree type : syntax.topLevelClasses()) {
      boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
      boolean isWanted =
          type.getSimpleName().contentEquals(wanted) || type.getSimpleName().contentEquals("Main");
      if (isPublic && !isWanted) {
        add(
            syntax.line(type),
            true,
            "the public class is " + type.getSimpleName() + "; rename it to " + wanted);
      } else if (!isPublic && isWanted && settings.judge().wantsPublicClass()) {
        add(
            syntax.line(type),
            true,
            settings.judge() + " wants a public class; write public class " + type.getSimpleName());
      }
    }
  }

  private void checkFiles(Syntax syntax) throws IOException {
    for (OpenedFiles.Opening opening : new OpenedFiles(syntax).find()) {
      Optional<String> name = opening.name();
      boolean allowed =
          name.isEmpty()
              ? settings.usesNamedFiles()
              : name.get().startsWith("/dev/std")
                  || name.equals(settings.inputFile())
                  || name.equals(settings.outputFile());
      if (!allowed) {
        add(
            opening.line(),
            !opening.guarded(),
            "opens the file "
                + name.map(text -> '"' + text + '"').orElse(opening.expression())
                + ", which the judge does not have; "
                + (opening.guarded()
                    ? "make sure that the condition or the catch around it keeps the judge from it"
                    : "use System.in and System.out"));
      }
    }
  }

  /** A method that shuffles before it sorts is taken to have seen to this. */
  private void checkSorts(Syntax syntax, Trees trees) {
    if (settings.release().orElse(FIRST_SAFE_SORT) >= FIRST_SAFE_SORT) {
      return;
    }
    for (TreePath call : syntax.find(MethodInvocationTree.class)) {
      if (trees.getElement(call) instanceof ExecutableElement callee
          && (callee.getEnclosingElement() + "." + callee)
              .matches("java\\.util\\.Arrays\\.sort\\((int|long|float|double)\\[.*")
          && StreamSupport.stream(call.spliterator(), false)
              .noneMatch(
                  around ->
                      around instanceof MethodTree && SHUFFLES.matcher(around.toString()).find())) {
        add(
            syntax.line(call.getLeaf()),
            false,
            "before Java 14, crafted input makes Arrays.sort on primitives quadratic; shuffle the array first, or sort objects");
      }
    }
  }

  /** Looks for the oldest release that compiles the file. If none does, the cases will say why. */
  private void checkRelease() throws IOException {
    int wanted = settings.release().orElse(OLDEST_RELEASE);
    Optional<CompileException> refusal = compile(wanted);
    if (refusal.isEmpty() || compile(ProblemClasses.NEWEST_RELEASE).isPresent()) {
      return;
    }
    int needed = wanted + 1;
    while (compile(needed).isPresent()) {
      needed++;
    }
    add(
        refusal.get().line(),
        settings.release().isPresent(),
        "this needs Java "
            + needed
            + (settings.release().isPresent()
                ? ", but the judge has Java " + wanted + "; write it another way"
                : "; if the judge has that, set java = "
                    + needed
                    + " in tests/problem.properties"));
  }

  private Optional<CompileException> compile(int release) throws IOException {
    try {
      CompileCache.ofUser().compile(source, release);
      return Optional.empty();
    } catch (CompileException e) {
      return Optional.of(e);
    }
  }
}
