package gallop.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import gallop.problem.Problem;
import gallop.problem.SafeFiles;
import gallop.problem.SettingsFile;
import gallop.statement.Draft;
import gallop.statement.Judging;
import gallop.statement.Sample;
import gallop.statement.Statement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.IOSupplier;

/** Writes a statement's samples, settings and spec into a problem, and keeps all that is there. */
public final class StatementImporter {
  /**
   * What an import did.
   *
   * @param settings those that were added to problem.properties
   * @param draft none for an interactive problem
   * @param keptSpec whether the problem had another spec, so that the draft was not written
   */
  public record Result(
      Path folder,
      int added,
      int known,
      Map<String, String> settings,
      List<String> notes,
      Optional<Draft> draft,
      boolean keptSpec) {}

  private final Statement statement;
  private final Judging judging;
  private final Path folder;
  private final List<String> notes = new ArrayList<>();

  public StatementImporter(Statement statement, Path folder) {
    this.statement = statement;
    this.folder = folder;
    judging = new Judging(statement);
  }

  /** A folder with neither a solution nor tests starts from the template. */
  public Result run(IOSupplier<Template> templates) throws IOException {
    List<Sample> samples = statement.samples();
    if (samples.isEmpty() && !judging.isInteractive()) {
      throw statement.refusal(
          statement.sampleCount() > 0
              ? "does not show which lines are the samples' answers; import the saved page"
              : "has no sample under headings such as Sample Input and Sample Output; "
                  + (statement.url().isEmpty() ? "give the whole statement" : Fetcher.REMEDY));
    } else if (samples.size() < statement.sampleCount() && !judging.isInteractive()) {
      notes.add("a sample is left out, as the text does not show where its answer ends; 'add' it");
    }
    if (Files.exists(Problem.solution(folder)) || Files.exists(Problem.tests(folder))) {
      return run(samples);
    }
    Map<String, String> settings = lacking(new SettingsFile(Problem.settingsFile(folder), ""));
    Template template = templates.get();
    notes.addAll(template.notes(settings));
    template.writeInto(folder, settings, judging.isInteractive());
    return write(samples, settings);
  }

  /** With samples from elsewhere, into a folder that is a problem already. */
  public Result run(List<Sample> samples) throws IOException {
    Map<String, String> settings = lacking(SettingsFile.read(Problem.settingsFile(folder)));
    // Samples without their settings would be judged wrongly, so the settings are written first.
    Importer.addSettings(folder, settings);
    return write(samples, settings);
  }

  /** The statement's settings that the user has not made. */
  private Map<String, String> lacking(SettingsFile own) {
    Map<String, String> stated = new LinkedHashMap<>(judging.settings());
    stated.put("url", Names.value(statement.url()));
    if (!stated.containsKey("time-limit") && !own.keys().contains("time-limit")) {
      // Real limits are hardly ever lower, so a pass here is a pass there.
      stated.put("time-limit", "1s");
      notes.add("no time limit was found, so 1s holds; set time-limit to the judge's");
    }
    if (!stated.containsKey("memory-limit") && !own.keys().contains("memory-limit")) {
      notes.add("no memory limit was found; set memory-limit to the judge's");
    }
    if (judging.isToleranceUnclear()) {
      notes.add("the allowed error is not clear, so none is set; set float-tolerance yourself");
    }
    Map<String, String> lacking = new LinkedHashMap<>(stated);
    lacking
        .entrySet()
        .removeIf(entry -> entry.getValue().isEmpty() || own.keys().contains(entry.getKey()));
    stated.forEach(
        (key, value) -> {
          if (own.keys().contains(key)
              && !key.equals("url")
              && !own.with(Map.of(key, value)).settings().equals(own.settings())) {
            notes.add("your " + key + " is kept, though the statement has " + value);
          }
        });
    own.with(lacking).settings(); // Settings that clash are refused before anything is written.
    return lacking;
  }

  private Result write(List<Sample> samples, Map<String, String> settings) throws IOException {
    boolean interactive = judging.isInteractive();
    int added = Inbox.save(folder, samples, interactive);
    if (interactive) {
      notes.add("it is interactive: fill in tests/Interactor.java, and add inputs for it");
    } else if (judging.allowsSeveralAnswers()) {
      notes.add("several answers may be right; if so, you need a checker: 'new --checker'");
    }
    Optional<Draft> draft =
        interactive || samples.isEmpty()
            ? Optional.empty()
            : Optional.of(Draft.of(statement, judging, samples));
    boolean kept = draft.isPresent() && !writeSpec(draft.get().text());
    return new Result(folder, added, samples.size() - added, settings, notes, draft, kept);
  }

  /** Replaces only the template's own text. Comments of the user's stay above the draft. */
  private boolean writeSpec(String text) throws IOException {
    Problem problem = Problem.read(folder);
    Path file = problem.specFile();
    boolean hasSpec = problem.readSpec().isPresent();
    byte[] old = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    String own = new String(old, UTF_8);
    if (hasSpec ? own.equals(text) : own.contains(text)) {
      return true; // An earlier import has written it.
    } else if (Arrays.equals(old, Template.builtIn(Template.SPEC))) {
      SafeFiles.replace(file, old, text.getBytes(UTF_8));
    } else if (!hasSpec) {
      Importer.append(file, text);
    }
    return !hasSpec;
  }
}
