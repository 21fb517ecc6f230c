package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.CaseWriter;
import gallop.problem.Content;
import gallop.problem.Problem;
import gallop.problem.SafeFiles;
import gallop.problem.SettingsFile;
import gallop.problem.SetupException;
import gallop.statement.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gives each received problem a folder of its own, and finds that folder again when it is resent.
 */
public final class Inbox {
  /**
   * Where a problem went.
   *
   * @param isNew false if it had been received before
   */
  public record Delivery(
      CompanionProblem problem, Path folder, boolean isNew, int samplesAdded, List<String> notes) {}

  private final Path home;
  private final Template template;

  public Inbox(Path home, Template template) {
    this.home = home;
    this.template = template;
  }

  synchronized Delivery deliver(CompanionProblem problem) throws IOException {
    Path folder = folderOf(problem);
    boolean isNew = !Files.exists(folder);
    if (isNew) {
      template.writeInto(folder, problem.settings(), problem.interactive());
    }
    int added = save(folder, problem.samples(), problem.interactive());
    List<String> notes = new ArrayList<>();
    if (isNew) {
      notes.addAll(problem.notes());
      notes.addAll(template.notes(problem.settings()));
    } else {
      SettingsFile own = SettingsFile.read(Problem.settingsFile(folder));
      for (String key : List.of("time-limit", "memory-limit", "judge")) {
        String value = problem.settings().get(key);
        if (value != null && !own.text(key).equals(Optional.of(value))) {
          notes.add("your settings are kept, though the page has " + key + " = " + value);
        }
      }
    }
    return new Delivery(problem, folder, isNew, added, notes);
  }

  /** A problem stays where it was put before, whether it now comes alone or with its contest. */
  private Path folderOf(CompanionProblem problem) throws IOException {
    Path alone = freeOrOwn(home, Names.folder(problem.title()), problem);
    String contest = Names.contest(problem);
    boolean homeIsContest = home.toAbsolutePath().normalize().endsWith(contest);
    Path task =
        freeOrOwn(
            homeIsContest ? home : home.resolve(contest), Names.task(problem.title()), problem);
    return Files.exists(task) || (problem.inBatch() && !Files.exists(alone)) ? task : alone;
  }

  private static Path freeOrOwn(Path parent, String name, CompanionProblem problem)
      throws IOException {
    Path folder = parent.resolve(name).normalize();
    for (int n = 2;
        Files.exists(folder, LinkOption.NOFOLLOW_LINKS) && !holds(folder, problem);
        n++) {
      folder = parent.resolve(name + "-" + n).normalize();
    }
    return folder;
  }

  /** Returns how many of the samples are new. */
  static int save(Path folder, List<Sample> samples, boolean interactive) throws IOException {
    int added = 0;
    for (int i = 0; i < samples.size(); i++) {
      added +=
          save(Problem.tests(folder), "sample-" + (i + 1), samples.get(i), interactive) ? 1 : 0;
    }
    return added;
  }

  /** An interactive problem's sample is one possible dialogue, not an input for the interactor. */
  private static boolean save(Path tests, String name, Sample sample, boolean interactive)
      throws IOException {
    if (interactive) {
      String dialogue =
          "The judge says:\n" + sample.input() + "\nThe solution says:\n" + sample.output();
      return SafeFiles.create(tests.resolve(name + "-dialogue.txt"), dialogue.getBytes(UTF_8));
    }
    return new CaseWriter(tests)
        .save(name, Content.of(sample.input()), Optional.of(Content.of(sample.output())))
        .isNew();
  }

  /** Some judges show a whole contest at one address, so the name has to agree as well. */
  private static boolean holds(Path folder, CompanionProblem problem) throws IOException {
    try {
      SettingsFile own = SettingsFile.read(Problem.settingsFile(folder));
      return own.keys().contains("url")
          && Stream.of("url", "name")
              .allMatch(key -> own.text(key).orElse("").equals(problem.settings().get(key)));
    } catch (SetupException e) {
      return false; // Settings that cannot be read prove nothing, and a new folder harms nothing.
    }
  }
}
