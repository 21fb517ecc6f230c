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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Walks a folder once, and pairs the inputs in it with their answers. A pair is a case whatever
 * lies beside it, so that adding a case never makes another drop out.
 */
final class CaseFinder extends SimpleFileVisitor<Path> {
  private static final Pattern NUMBER = Pattern.compile("0*(\\d+)");

  private final Path root;
  private final Predicate<Path> skipped;
  private final Map<String, Path> inputs = new HashMap<>();
  private final Map<String, Path> answers = new HashMap<>();
  private final Map<String, Path> outputs = new HashMap<>();
  private final Set<Path> others = new HashSet<>();
  private final Map<Path, Case> cases = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();
  private int filesSeen;

  CaseFinder(Path root, Predicate<Path> skipped) {
    this.root = root;
    this.skipped = skipped;
  }

  Cases find(boolean mixed) throws IOException {
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, this);
    for (Map.Entry<String, Path> output : outputs.entrySet()) {
      if (answers.putIfAbsent(output.getKey(), output.getValue()) != null) {
        warnings.add(output.getValue() + ": left out, as the .ans beside it is the answer");
      }
    }
    for (Map.Entry<String, Path> input : inputs.entrySet()) {
      cases.put(input.getValue(), pair(input.getKey(), input.getValue()));
    }
    if (!others.isEmpty() || !answers.isEmpty()) {
      pairTheRest(mixed);
    }
    for (Path answer : answers.values()) {
      warnings.add(answer + ": an answer with no input; add the .in file or remove this one");
    }
    for (Path file : others) {
      if (file.toString().matches("(?i).*\\.in\\.txt")) {
        addUnanswered(file);
      } else if (file.toString().matches("(?i).*\\.(ans|out)\\.txt")) {
        warnings.add(file + ": left out because of its .txt; rename it without");
      }
    }
    Map<String, Case> all = new TreeMap<>();
    cases.forEach((input, next) -> all.put(naturalOrder(next.name()) + '\0' + input, next));
    Collections.sort(warnings);
    return new Cases(List.copyOf(all.values()), List.copyOf(warnings));
  }

  /** A key that sorts 2 before 10: each number has its length put before it. */
  private static String naturalOrder(String name) {
    return NUMBER
        .matcher(name)
        .replaceAll(number -> "0" + (char) (0x100 + number.group(1).length()) + "$1");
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

  /** An input that is left out could hide a failure, so it is a case even with no answer. */
  private void addUnanswered(Path input) {
    String name = Cases.slashed(root.relativize(input));
    cases.putIfAbsent(input, new Case(name, input, Optional.empty()));
  }

  private void pairTheRest(boolean mixed) {
    Set<Path> orphans = new HashSet<>(answers.values());
    Set<Path> unpaired = new HashSet<>(others);
    unpaired.addAll(orphans);
    cases.values().stream().filter(c -> c.answer().isEmpty()).forEach(c -> unpaired.add(c.input()));
    Map<CaseFile, List<Path>> parts = new HashMap<>();
    for (Path file : unpaired) {
      CaseFile.ofOtherTool(Cases.slashed(root.relativize(file)))
          .ifPresent(part -> parts.computeIfAbsent(part, key -> new ArrayList<>()).add(file));
    }
    parts.forEach(
        (part, files) -> {
          List<Path> mates = parts.get(new CaseFile(part.name(), CaseFile.Part.ANS));
          if (part.part() != CaseFile.Part.IN || mates == null) {
            return;
          }
          if (!others.containsAll(files) && !Collections.disjoint(others, files)) {
            files.retainAll(others); // A 1.in with no answer does not take that of input1.txt.
          }
          Path input = files.get(0);
          Path answer = mates.get(0);
          if (files.size() > 1 || mates.size() > 1) {
            warnings.add(files + " and " + mates + ": cannot be paired; rename or remove some");
            files.forEach(this::addUnanswered);
          } else if (mixed || !cases.containsKey(input) || orphans.contains(answer)) {
            String name = cases.containsKey(input) ? cases.get(input).name() : part.name();
            cases.put(input, new Case(name, input, Optional.of(answer)));
            orphans.remove(answer);
          } else {
            warnings.add(
                "%s: left out, as it is not named like an answer; if it answers %s, 'add' the two"
                    .formatted(answer, input.getFileName()));
          }
          others.remove(input);
          others.remove(answer);
        });
    answers.values().retainAll(orphans);
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    count();
    boolean skip =
        !folder.equals(root)
            && (Cases.isLitter(folder.getFileName().toString()) || skipped.test(folder));
    return skip ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    count();
    String fileName = file.getFileName().toString();
    if (Cases.isLitter(fileName)) {
      return FileVisitResult.CONTINUE;
    }
    Optional<CaseFile> part = CaseFile.of(Cases.slashed(root.relativize(file)));
    if (part.isPresent()) {
      keep(part.get(), file, attributes);
    } else if (!fileName.endsWith(".java") && !fileName.endsWith(".properties")) {
      others.add(file);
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

  private void keep(CaseFile part, Path file, BasicFileAttributes attributes) {
    if (!attributes.isRegularFile()) {
      throw new SetupException(file, "is a broken link or a special file; replace or remove it");
    }
    Map<String, Path> files =
        switch (part.part()) {
          case IN -> inputs;
          case ANS -> answers;
          case OUT -> outputs;
        };
    Path twin = files.put(part.name(), file);
    if (twin != null) {
      throw new SetupException(file, "names the same case as " + twin + "; rename one of them");
    }
  }
}
