package gallop.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import gallop.verdict.Verdict;
import java.util.ServiceLoader;

/** One call of the harness, inside the test's JVM. The programs that it runs are real processes. */
public record Call(int exitCode, String out, String err) {
  /** Only the tests of the cli module have one, as the commands are there. */
  public interface Commands {
    Call call(String stdin, Object... args);
  }

  public static Call gallop(Object... args) {
    return withInput("", args);
  }

  public static Call withInput(String stdin, Object... args) {
    return ServiceLoader.load(Commands.class).findFirst().orElseThrow().call(stdin, args);
  }

  public Call exits(int expected) {
    assertEquals(expected, exitCode, this::toString);
    return this;
  }

  public Call says(String... parts) {
    for (String part : parts) {
      assertTrue((out + err).contains(part), () -> "no '" + part + "' in " + this);
    }
    return this;
  }

  public Call omits(String part) {
    assertFalse((out + err).contains(part), this::toString);
    return this;
  }

  /** Bad input gets exit code 2 and one line on stderr. */
  public Call refuses(String... parts) {
    assertEquals(1, err.lines().count(), this::toString);
    return exits(2).says(parts).omits("internal error");
  }

  /** All of stdout must be one JSON object. */
  public JsonObject json() {
    assertEquals(1, out.lines().count(), this::toString);
    return new GsonBuilder()
        .setStrictness(Strictness.STRICT)
        .create()
        .fromJson(out, JsonObject.class);
  }

  public Call verdict(String expected) {
    assertEquals(expected, json().get("verdict").getAsString(), this::toString);
    return exits(Verdict.valueOf(expected).exitCode());
  }

  public Call mode(String expected) {
    assertEquals(expected, json().get("mode").getAsString(), this::toString);
    return this;
  }

  public JsonObject firstCase() {
    return json().getAsJsonArray("cases").get(0).getAsJsonObject();
  }

  public String failingInput() {
    return json().getAsJsonObject("failure").get("input").getAsString();
  }
}
