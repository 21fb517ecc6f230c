package gallop.submit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import gallop.compile.Build;
import gallop.compile.CompileCache;
import gallop.compile.CompileException;
import gallop.compile.MarkedSource;
import gallop.compile.ProblemClasses;
import gallop.compile.Source;
import gallop.compile.Unit;
import gallop.problem.Problem;
import gallop.problem.Role;
import gallop.problem.Settings;
import gallop.problem.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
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
   * One thing to fix.
   *
   * @param fatal false for a warning, which is only for what the judge alone can know
   * @param mended a short name for the flaw, if 'check --copy' would fix it
   */
  public record Flaw(
      Path file, long line, boolean fatal, String causeAndRemedy, Optional<String> mended) {}

  private static final String STANDARD_STREAM = "/dev/std";
  private static final String CLASS_NAME = "the class's name";

  private static final int USUAL_SOURCE_KB = 64;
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
    Syntax syntax = new Syntax(source.file(), source.decoded());
    check.checkEncoding();
    check.checkSize();
    check.checkClasses(syntax);
    Trees trees = Trees.instance(syntax.resolve());
    check.checkFiles(syntax);
    check.checkSorts(syntax, trees);
    check.checkRelease();
    if (!source.isAsPasted()) {
      check.checkLibraries(problem, syntax.errors().isEmpty());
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

  private void checkLibraries(Problem problem, boolean standsAlone) throws IOException {
    try {
      List<Unit> others =
          standsAlone
              ? new BundledCopies(source, problem).changed()
              : new ProblemClasses(problem, source).build(Role.SOLUTION).others();
      if (!others.isEmpty() && standsAlone) {
        add(
            MarkedSource.split(source.decoded()).own().lines().count() + 1,
            true,
            "the copy of " + Build.list(others) + " below this line is out of date; run 'bundle'");
      } else if (!others.isEmpty()) {
        addMendable(
            "the missing classes",
            compile(ProblemClasses.NEWEST_RELEASE).map(CompileException::line).orElse(1L),
            true,
            "uses " + Build.list(notBundled(others)) + ", which the judge does not have");
      }
    } catch (CompileException e) {
      // The cases will say why.
    }
  }

  /**
   * The units of which the file has no copy. If it has a copy of each, then a trimmed copy lacks a
   * member, and all the units are returned.
   */
  private List<Unit> notBundled(List<Unit> units) {
    String copies = MarkedSource.split(source.decoded()).below();
    List<Unit> missing = new ArrayList<>();
    for (Unit unit : units) {
      String name = FilenameUtils.getBaseName(unit.source().file().toString());
      if (!copies.contains("class " + name + " ")) {
        missing.add(unit);
      }
    }
    return missing.isEmpty() ? units : missing;
  }

  private void checkEncoding() {
    if (!Arrays.equals(source.bytes(), source.decoded().getBytes(UTF_8))) {
      addMendable(
          "the encoding",
          1,
          true,
          "a judge's compiler refuses a BOM, UTF-16 and GBK; save the file as UTF-8 without BOM");
    } else if (!settings.site().has(Site.Rule.COMPILES_AS_UTF_8)) {
      List<String> lines = source.decoded().lines().toList();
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
                          + " write \\uXXXX, or set judge"));
    }
  }

  private void checkSize() {
    Optional<Integer> known = settings.site().sourceLimitKb();
    int limitKb = known.orElse(USUAL_SOURCE_KB);
    if (source.bytes().length > limitKb * 1024) {
      addMendable(
          "any unused code",
          new String(source.bytes(), 0, limitKb * 1024, UTF_8).lines().count(),
          known.isPresent(),
          "the file passes %s KB here, the most that %s; shorten it"
              .formatted(
                  limitKb, known.isPresent() ? settings.site() + " takes" : "many judges take"));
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
    boolean isNamedBySetting = !wanted.equals("Main");
    boolean anyNameWillDo = !isNamedBySetting && settings.site().has(Site.Rule.FINDS_MAIN);
    for (ClassTree type : types) {
      String name = type.getSimpleName().toString();
      boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
      boolean mayBeStarted = name.equals(wanted) || name.equals(stem) || name.equals("Main");
      boolean starts =
          (!hasWanted || name.equals(stem))
              && type.getMembers().stream().anyMatch(SubmissionCheck::isMain);
      if (isPublic && !mayBeStarted) {
        addMendable(
            CLASS_NAME,
            syntax.line(type),
            true,
            "the public class is " + name + "; rename it to " + wanted);
      } else if (!isPublic && mayBeStarted && settings.site().has(Site.Rule.WANTS_PUBLIC_CLASS)) {
        addMendable(
            "the missing public",
            syntax.line(type),
            true,
            settings.site() + " wants a public class; write public class " + name);
      } else if (!name.equals(wanted)
          && !anyNameWillDo
          && syntax.end(type) >= 0
          && (isPublic || starts)) {
        boolean isKnown = isNamedBySetting || settings.site() != Site.PLAIN;
        addMendable(
            CLASS_NAME,
            syntax.line(type),
            isKnown,
            "the class is %s, and %s %s; rename it, or set main-class"
                .formatted(name, isKnown ? "the judge wants" : "most judges want", wanted));
      }
    }
  }

  private static boolean isMain(Tree member) {
    return member instanceof MethodTree method && method.getName().contentEquals("main");
  }

  /** The cases run in an empty folder and with the judge's properties, so they try each guard. */
  private void checkFiles(Syntax syntax) throws IOException {
    List<OpenedFiles.Opening> openings = new OpenedFiles(syntax).find();
    for (OpenedFiles.Opening opening : openings) {
      Optional<String> name = opening.name();
      boolean allowed =
          name.isEmpty()
              ? settings.usesNamedFiles() && !opening.dependsOnInput()
              : name.get().startsWith(STANDARD_STREAM)
                  || name.equals(settings.inputFile())
                  || name.equals(settings.outputFile());
      if (!allowed && !opening.guarded()) {
        add(
            opening.line(),
            true,
            "opens the file "
                + name.map(text -> '"' + text + '"').orElse(opening.expression())
                + ", which the judge does not have; use System.in and System.out");
      }
    }
    boolean asksJudge =
        !settings.site().properties().isEmpty() && source.decoded().contains("ONLINE_JUDGE");
    if (!openings.isEmpty() && !asksJudge) {
      checkAbsolutePaths(syntax);
    }
  }

  /**
   * The cases would find such a file from any folder, and so take a branch that the judge cannot.
   */
  private void checkAbsolutePaths(Syntax syntax) {
    for (TreePath path : syntax.find(LiteralTree.class)) {
      String name = String.valueOf(((LiteralTree) path.getLeaf()).getValue());
      File file = new File(name);
      if (file.isAbsolute()
          && file.getParent() != null
          && !name.startsWith(STANDARD_STREAM)
          && file.exists()) {
        add(
            syntax.line(path.getLeaf()),
            true,
            "names \"" + name + "\", which the judge does not have; use a relative path");
      }
    }
  }

  /** A sort is taken to be safe if the method around it mentions shuffling or randomness. */
  private void checkSorts(Syntax syntax, Trees trees) {
    if (ProblemClasses.release(settings) >= FIRST_SAFE_SORT) {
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

  /** Names the oldest release that compiles the file. If none does, the cases will say why. */
  private void checkRelease() throws IOException {
    boolean isKnown = settings.release().or(settings.site()::release).isPresent();
    int wanted = isKnown ? ProblemClasses.release(settings) : OLDEST_RELEASE;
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
        isKnown,
        "this needs Java "
            + needed
            + (isKnown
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
