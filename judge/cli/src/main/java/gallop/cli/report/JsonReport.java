package gallop.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import gallop.problem.Cases;
import gallop.report.Text;
import gallop.run.Execution;
import gallop.stress.Counterexample;
import gallop.stress.StressResult;
import gallop.verdict.CaseResult;
import gallop.verdict.Note;
import gallop.verdict.SuiteResult;
import gallop.verdict.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The one-line objects of --json. Their fields are a public contract: add, but never remove. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Path folder, SuiteResult result) {
    return suite(folder, result).toString();
  }

  /** The file and the line are those of the failure, if the verdict is one. */
  public static String ofProbe(
      Path folder, SuiteResult result, Optional<Path> file, Optional<Integer> line) {
    JsonObject json = suite(folder, result);
    JsonObject failure = new JsonObject();
    failure.addProperty("file", file.map(Cases::slashed).orElse(null));
    failure.addProperty("line", line.orElse(null));
    json.add(
        "failure", result.verdict().blamesSolution() && !result.names().isEmpty() ? failure : null);
    return json.toString();
  }

  private static JsonObject suite(Path folder, SuiteResult result) {
    JsonObject json = start(result.verdict(), result.message());
    json.addProperty("folder", Cases.slashed(folder));
    JsonArray cases = new JsonArray();
    for (int i = 0; i < result.names().size(); i++) {
      CaseResult next = result.results().get(i);
      JsonObject one = new JsonObject();
      one.addProperty("name", result.names().get(i));
      one.addProperty("verdict", next.verdict().name());
      one.addProperty("cpuMs", next.usage().map(Execution.Usage::cpuMs).orElse(null));
      one.addProperty("wallMs", next.usage().map(Execution.Usage::wallMs).orElse(null));
      one.addProperty("memoryKb", next.usage().flatMap(Execution.Usage::memoryKb).orElse(null));
      one.addProperty("message", Text.printable(next.outcome().message()));
      one.add("notes", array(next.notes()));
      cases.add(one);
    }
    json.add("cases", cases);
    json.add("notes", array(result.notes()));
    return json;
  }

  public static String of(StressResult result, List<Note> notes) throws IOException {
    JsonObject json = start(result.verdict(), result.message());
    json.addProperty("runs", result.progress().runs());
    json.addProperty("distinct", result.progress().distinct());
    json.addProperty("seconds", result.progress().seconds());
    json.addProperty("seed", result.seed());
    json.addProperty("mode", result.warm() ? "warm" : "fork");
    json.add("notes", array(notes));
    JsonObject reached = new JsonObject();
    result.reached().forEach(one -> reached.addProperty(one.name(), one.peak()));
    json.add("reached", reached);
    json.add("failure", result.failure().isPresent() ? of(result.failure().get()) : null);
    return json.toString();
  }

  private static JsonObject of(Counterexample failure) throws IOException {
    JsonObject json = new JsonObject();
    json.addProperty(
        "input", new String(failure.smallest().result().evidence().input().bytes(), UTF_8));
    json.addProperty("file", failure.file().map(Cases::slashed).orElse(null));
    json.addProperty("firstFile", failure.firstFile().map(Cases::slashed).orElse(null));
    json.addProperty("generatorSeed", failure.first().input().recipe().seed());
    json.addProperty("edited", failure.first().input().wasEdited());
    json.addProperty("tokensFound", failure.first().input().tokens());
    json.addProperty("tokens", failure.smallest().input().tokens());
    return json;
  }

  private static JsonObject start(Verdict verdict, String message) {
    JsonObject json = new JsonObject();
    json.addProperty("verdict", verdict.name());
    json.addProperty(
        "message", message.lines().map(Text::printable).collect(Collectors.joining("\n")));
    return json;
  }

  private static JsonArray array(List<Note> notes) {
    JsonArray array = new JsonArray();
    notes.forEach(note -> array.add(Text.printable(note.toString())));
    return array;
  }
}
