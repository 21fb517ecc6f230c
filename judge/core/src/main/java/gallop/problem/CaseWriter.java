package gallop.problem;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;

/** Adds cases to a tests folder without touching those that are there. */
public final class CaseWriter {
  /**
   * Where a case now lies.
   *
   * @param isNew false if the same case was there already
   */
  public record Saved(String name, Path input, boolean isNew) {}

  private final Path tests;
  // Every file that 'test' takes for a part of a case, however its name is spelled.
  private final Map<CaseFile, Path> parts = new HashMap<>();
  private final Set<Path> listed = new HashSet<>();

  public CaseWriter(Path tests) {
    this.tests = tests;
  }

  /** Names a case by its input's checksum, so that saving the same input again adds no file. */
  public static String nameIn(String folder, Content input) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(input.bytes());
    return folder + "/" + HexFormat.of().toHexDigits(checksum.getValue(), 6);
  }

  /** Saves the case as NAME, or as NAME-2, NAME-3 and so on if another case has that name. */
  public Saved save(String name, Content input, Optional<Content> answer) throws IOException {
    list(tests.resolve(name + ".in").getParent());
    for (int attempt = 1; ; attempt++) {
      String stem = attempt == 1 ? name : name + "-" + attempt;
      Path oldInput = parts.get(new CaseFile(stem, CaseFile.Part.IN));
      Path oldAnswer =
          parts.getOrDefault(
              new CaseFile(stem, CaseFile.Part.ANS),
              parts.get(new CaseFile(stem, CaseFile.Part.OUT)));
      if (oldInput == null && oldAnswer == null && create(stem, input, answer)) {
        return new Saved(stem, tests.resolve(stem + ".in"), true);
      } else if (holds(oldInput, input) && (answer.isEmpty() || holds(oldAnswer, answer.get()))) {
        return new Saved(stem, oldInput, false);
      }
    }
  }

  private void list(Path folder) {
    String[] names = listed.add(folder) ? folder.toFile().list() : null;
    for (String name : names == null ? new String[0] : names) {
      Path file = folder.resolve(name);
      CaseFile.of(Cases.slashed(tests.relativize(file))).ifPresent(part -> parts.put(part, file));
    }
  }

  /** The answer goes first: without its input it is not yet a case. */
  private boolean create(String stem, Content input, Optional<Content> answer) throws IOException {
    if (answer.isPresent() && !create(new CaseFile(stem, CaseFile.Part.ANS), answer.get())) {
      return false;
    }
    boolean created = false;
    try {
      created = create(new CaseFile(stem, CaseFile.Part.IN), input);
      return created;
    } finally {
      if (!created && answer.isPresent()) {
        Files.deleteIfExists(tests.resolve(stem + ".ans"));
      }
    }
  }

  private boolean create(CaseFile part, Content content) throws IOException {
    Path file = tests.resolve(part.name() + "." + Values.spelling(part.part()));
    parts.put(part, file);
    try (InputStream in = content.open()) {
      return SafeFiles.create(file, in);
    }
  }

  private static boolean holds(Path file, Content content) throws IOException {
    return file != null && Files.isRegularFile(file) && Content.of(file).sameAs(content);
  }
}
