package gallop.stress.worker;

import gallop.problem.Comparison;
import gallop.problem.Content;
import gallop.problem.Settings;
import gallop.run.Execution;
import gallop.run.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How a generator is called, warm or fresh. */
public record Generation(Settings settings, List<String> userArguments) {
  private static final long LARGEST_INPUT = 16 << 20;

  public List<String> arguments(int seed) {
    List<String> arguments = new ArrayList<>(1 + userArguments.size());
    arguments.add(Integer.toString(seed));
    arguments.addAll(userArguments);
    return arguments;
  }

  public Limits limits() {
    Limits helper = Limits.ofHelper(settings);
    return new Limits(helper.cpuMs(), helper.wallMs(), LARGEST_INPUT);
  }

  /** Ends the last line, as 'test' will when it reads the saved case. */
  public Content input(Execution run) throws IOException {
    byte[] bytes = run.output().bytes();
    if (bytes.length == 0
        || bytes[bytes.length - 1] == '\n'
        || settings.comparison().mode() == Comparison.Mode.EXACT) {
      return Content.of(bytes);
    }
    byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
    ended[bytes.length] = '\n';
    return Content.of(ended);
  }
}
