package gallop.stress;

import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.apache.commons.io.FilenameUtils;

/** The case file of one failure. A folder that cannot be written costs a note, not the finding. */
final class SavedFailure {
  private final Path folder;
  private final Consumer<String> notes;
  private Optional<CaseWriter.Saved> saved = Optional.empty();

  SavedFailure(Path folder, Consumer<String> notes) {
    this.folder = folder;
    this.notes = notes;
  }

  /** The name comes from the input, so finding the same failure again adds no file. */
  void save(Content input, Optional<Content> answer) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(input.bytes());
    String name = HexFormat.of().toHexDigits(checksum.getValue(), 6);
    try {
      saved = Optional.of(new CaseWriter(folder).save(name, input, answer));
    } catch (IOException e) {
      notes.accept("the case was not saved: " + SetupException.describe(e));
    }
  }

  /** Removes the earlier form only once the new one is there, and only if this run wrote it. */
  void replaceWith(Finding smaller) throws IOException {
    if (saved.isEmpty()) {
      return;
    }
    CaseWriter.Saved earlier = saved.get();
    save(smaller.input(), smaller.answer());
    if (earlier.isNew() && !earlier.input().equals(saved.orElseThrow().input())) {
      Files.deleteIfExists(earlier.input());
      Files.deleteIfExists(
          Path.of(FilenameUtils.removeExtension(earlier.input().toString()) + ".ans"));
    }
  }

  Optional<Path> file() {
    return saved.map(CaseWriter.Saved::input);
  }
}
