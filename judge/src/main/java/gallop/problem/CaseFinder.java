package gallop.problem;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Walks a folder once, and pairs the inputs in it with their answers. */
final class CaseFinder extends SimpleFileVisitor<Path> {
  private final Path root;
  private final Map<String, Path> inputs = new HashMap<>();
  private final Map<String, Path> answers = new HashMap<>();
  private final Map<String, Path> outputs = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private int filesSeen;

  CaseFinder(Path root) {
    this.root = root;
  }

  Cases find() throws IOException {
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
    for (Map.Entry<String, Path> output : outputs.entrySet()) {
      if (answers.putIfAbsent(output.getKey(), output.getValue()) != null) {
        warnings.add(output.getValue() + ": left out, as the .ans beside it is the answer");
      }
    }
    List<Case> cases = new ArrayList<>();
    for (Map.Entry<String, Path> input : inputs.entrySet()) {
      cases.add(pair(input.getKey(), input.getValue()));
    }
    for (Path answer : answers.values()) {
      warnings.add(answer + ": an answer with no input; add the .in file or remove this one");
    }
    cases.sort((a, b) -> NaturalOrder.compare(a.name(), b.name()));
    Collections.sort(warnings);
    return new Cases(List.copyOf(cases), List.copyOf(warnings));
  }

  private Case pair(String name, Path input) {
    Path answer = answers.remove(name);
    int slash = name.lastIndexOf('/');
    if (answer == null && ("/" + name).startsWith("/in/", slash - 2)) {
      // Library Checker keeps in/NAME.in and out/NAME.out.
      String above = name.substring(0, slash - 2);
      String stem = name.substring(slash + 1);
      answer = answers.remove(above + "out/" + stem);
      if (answer != null && !inputs.containsKey(above + stem)) {
        return new Case(above + stem, input, Optional.of(answer));
      }
    }
    return new Case(name, input, Optional.ofNullable(answer));
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    count();
    boolean skip = !folder.equals(root) && Cases.isLitter(folder.getFileName().toString());
    return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    count();
    String path = root.relativize(file).toString();
    int dot = path.lastIndexOf('.');
    if (dot < 0 || Cases.isLitter(file.getFileName().toString())) {
      return FileVisitResult.CONTINUE;
    }
    // cpbooster numbers its cases in the extension: NAME.in1 and NAME.ans1.
    int number = path.length();
    while (NaturalOrder.isDigit(path, number - 1)) {
      number--;
    }
    String stem = path.substring(0, dot);
    String name = number == path.length() ? stem : stem + "-" + path.substring(number);
    switch (path.substring(dot + 1, number).toLowerCase(Locale.ROOT)) {
      case "in" -> keep(inputs, name, file, attributes);
      case "ans" -> keep(answers, name, file, attributes);
      case "out" -> keep(outputs, name, file, attributes);
      case "txt" -> warnOfHiddenExtension(file, stem.toLowerCase(Locale.ROOT));
      default -> {}
    }
    return FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFileFailed(Path file, IOException cause) throws IOException {
    if (cause instanceof FileSystemLoopException || Cases.isLitter(file.getFileName().toString())) {
      return FileVisitResult.CONTINUE;
    }
    throw cause;
  }

  private void count() {
    if (++filesSeen > Cases.MOST_FILES) {
      throw new SetupException(
          root, "holds more than " + Cases.MOST_FILES + " files; split it, or name a folder in it");
    }
  }

  private static void keep(
      Map<String, Path> files, String name, Path file, BasicFileAttributes attributes) {
    if (!attributes.isRegularFile()) {
      throw new SetupException(file, "is a broken link or a special file; replace or remove it");
    }
    Path twin = files.put(name, file);
    if (twin != null) {
      throw new SetupException(file, "names the same case as " + twin + "; rename one of them");
    }
  }

  private void warnOfHiddenExtension(Path file, String stem) {
    if (stem.endsWith(".in") || stem.endsWith(".ans") || stem.endsWith(".out")) {
      warnings.add(file + ": left out because of its .txt; rename it without");
    }
  }
}
