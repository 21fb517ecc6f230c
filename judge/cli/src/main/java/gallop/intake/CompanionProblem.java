package gallop.intake;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import gallop.problem.Site;
import gallop.problem.Values;
import gallop.statement.Sample;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A problem as Competitive Companion describes it, cut down to what is safe to write. Only numbers,
 * one-line text and plain file names get as far as the settings.
 *
 * @param group the judge's name, and after a dash the contest's
 * @param inBatch whether it was sent together with others, from a contest's page
 * @param notes what the user has to see to
 */
public record CompanionProblem(
    String title,
    String group,
    boolean inBatch,
    Map<String, String> settings,
    boolean interactive,
    List<Sample> samples,
    List<String> notes) {
  private static final int MOST_SAMPLES = 1000;

  /** Throws IllegalArgumentException, with the cause, on anything but a problem. */
  static CompanionProblem parse(String json) {
    try {
      JsonElement root =
          new GsonBuilder()
              .setStrictness(Strictness.STRICT)
              .create()
              .fromJson(json, JsonElement.class);
      return of(object(root));
    } catch (JsonParseException e) {
      throw new IllegalArgumentException("the body is not JSON", e);
    }
  }

  private static CompanionProblem of(JsonObject problem) {
    if (text(problem, "name").isEmpty() && !problem.has("tests")) {
      throw new IllegalArgumentException("the body has neither a name nor tests");
    }
    String title = Names.value(text(problem, "name"));
    String group = Names.value(text(problem, "group"));
    List<String> notes = new ArrayList<>();
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("name", group.isEmpty() ? title : (title + " (" + group + ")").strip());
    settings.put("url", Names.value(text(problem, "url")));
    Site.ofUrl(settings.get("url")).ifPresent(judge -> settings.put("judge", judge.toString()));
    limit(problem, "timeLimit", 24 * 3600 * 1000)
        .ifPresentOrElse(
            ms -> settings.put("time-limit", ms + "ms"),
            () -> notes.add("the page gave no usable time limit; set time-limit"));
    limit(problem, "memoryLimit", 64 * 1024)
        .ifPresentOrElse(
            mb -> settings.put("memory-limit", mb + "MB"),
            () -> notes.add("the page gave no usable memory limit; set memory-limit"));
    for (String stream : List.of("input", "output")) {
      JsonObject channel = object(problem.get(stream));
      try {
        if (Set.of("file", "regex").contains(text(channel, "type"))) {
          settings.put(stream + "-file", Values.fileName(Names.value(text(channel, "fileName"))));
        }
      } catch (IllegalArgumentException e) {
        notes.add("the judge gave no usable name for its %s file; set %<s-file".formatted(stream));
      }
    }
    String mainClass = text(object(object(problem.get("languages")).get("java")), "mainClass");
    if (!mainClass.isEmpty() && !mainClass.equals("Main")) {
      try {
        settings.put("main-class", Values.className(mainClass));
        notes.add("the judge wants the class " + mainClass + "; 'check --copy' renames yours");
      } catch (IllegalArgumentException e) {
        notes.add("the judge gave no usable name for its class; set main-class");
      }
    }
    return new CompanionProblem(
        title,
        group,
        NumberUtils.toInt(text(object(problem.get("batch")), "size")) > 1,
        settings,
        text(problem, "interactive").equals("true"),
        samples(problem.get("tests")),
        notes);
  }

  private static List<Sample> samples(JsonElement tests) {
    if (tests == null || tests.isJsonNull()) {
      return List.of();
    } else if (!tests.isJsonArray() || tests.getAsJsonArray().size() > MOST_SAMPLES) {
      throw new IllegalArgumentException(
          "tests is not a list of up to " + MOST_SAMPLES + " samples");
    }
    List<Sample> samples = new ArrayList<>();
    for (JsonElement test : tests.getAsJsonArray()) {
      if (!(object(test).get("input") instanceof JsonPrimitive input)
          || !(object(test).get("output") instanceof JsonPrimitive output)) {
        throw new IllegalArgumentException("a sample lacks its input or its output");
      }
      samples.add(new Sample(input.getAsString(), output.getAsString()));
    }
    return samples;
  }

  private static OptionalLong limit(JsonObject problem, String key, long most) {
    double value = NumberUtils.toDouble(text(problem, key));
    return value > 0 && value <= (double) most
        ? OptionalLong.of((long) Math.ceil(value))
        : OptionalLong.empty();
  }

  private static JsonObject object(JsonElement element) {
    return element instanceof JsonObject object ? object : new JsonObject();
  }

  private static String text(JsonObject object, String key) {
    return object.get(key) instanceof JsonPrimitive value ? value.getAsString() : "";
  }
}
