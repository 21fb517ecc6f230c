package gallop.submit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.Build;
import gallop.compile.CompileCache;
import gallop.compile.CompileException;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.compile.Unit;
import gallop.problem.Problem;
import gallop.problem.Role;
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
   * @param mended what of it the submission that 'check' makes would not have
   */
  public record Flaw(
      Path file, long line, boolean fatal, String causeAndRemedy, Optional<String> mended) {}

  private static final String CLASS_NAME = "the class's name";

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

  public static List<Flaw> flaws(Source source, Problem problem) throws IOException {
    SubmissionCheck check = new SubmissionCheck(source, problem.settings());
    Syntax syntax = new Syntax(source.file(), new String(source.bytes(), UTF_8));
    check.checkBytes();
    check.checkClasses(syntax);
    Trees trees = Trees.instance(syntax.resolve());
    check.checkFiles(syntax);
    check.checkSorts(syntax, trees);
    check.checkRelease();
    if (!source.isAsPasted() && !syntax.errors().isEmpty()) {
      check.checkLibraries(problem);
    }
    check.flaws.sort(Comparator.comparingLong(Flaw::line));
    return check.flaws;
  }

  private void add(long line, boolean fatal, String causeAndRemedy) {
    flaws.add(new Flaw(source.file(), line, fatal, causeAndRemedy, Optional.empty()));
  }

  private void addMendable(String what, long line, boolean fatal, String causeAndRemedy) {
    flaws.add(new Flaw(source.file(), line, fatal, causeAndRemedy, Optional.of(what)));
  }

  private void checkLibraries(Problem problem) throws IOException {
    try {
      List<Unit> others = new ProblemClasses(problem, source).build(Role.SOLUTION).others();
      if (!others.isEmpty()) {
        addMendable(
            "the missing classes",
            compile(ProblemClasses.NEWEST_RELEASE).map(CompileException::line).orElse(1L),
            true,
            "uses " + Build.list(others) + ", which the judge does not have");
      }
    } catch (CompileException e) {
      // The cases will say why.
    }
  }

  private void checkBytes() {
    String text = new String(source.bytes(), ISO_8859_1);
    List<String> lines = text.lines().toList();
    IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).chars().anyMatch(c -> c > 0x7F))
        .limit(MOST_NON_ASCII_LINES)
        .forEach(
            i ->
                addMendable(
                    "the non-ASCII text",
                    i + 1,
                    true,
                    "non-ASCII text breaks a judge that compiles under another encoding; remove it,"
                        + " or write \\uXXXX"));
    if (text.length() > LARGEST_SOURCE) {
      addMendable(
          "any unused code",
          text.substring(0, LARGEST_SOURCE).lines().count(),
          true,
          "the file passes 64 KB here, the most that many judges take; shorten it");
    }
  }

  private void checkClasses(Syntax syntax) {
    if (syntax.unit().getPackage() != null) {
      addMendable(
          "the package line",
          syntax.line(syntax.unit().getPackage()),
          true,
          "with a package line a judge cannot start the class; remove it");
    }
    String wanted = settings.mainClass();
    String stem = FilenameUtils.getBaseName(source.file().toString());
    List<ClassTree> types = syntax.topLevelClasses();
    boolean hasWanted = types.stream().anyMatch(type -> type.getSimpleName().contentEquals(wanted));
    for (ClassTree type : types) {
      String name = type.getSimpleName().toString();
      boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
      boolean mayBeStarted = name.equals(wanted) || name.equals(stem) || name.equals("Main");
      if (isPublic && !mayBeStarted) {
        addMendable(
            CLASS_NAME,
            syntax.line(type),
            true,
            "the public class is " + name + "; rename it to " + wanted);
      } else if (!isPublic && mayBeStarted && settings.judge().wantsPublicClass()) {
        addMendable(
            "the missing public",
            syntax.line(type),
            true,
            settings.judge() + " wants a public class; write public class " + name);
      } else if (!name.equals(wanted)
          && !syntax.isCompact()
          && (isPublic
              || (!hasWanted && type.getMembers().stream().anyMatch(SubmissionCheck::isMain)))) {
        addMendable(
            CLASS_NAME,
            syntax.line(type),
            false,
            "the class is "
                + name
                + ", and most judges want "
                + wanted
                + "; rename it, or set main-class");
      }
    }
  }

  private static boolean isMain(Tree member) {
    return member instanceof MethodTree method && method.getName().contentEquals("main");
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
