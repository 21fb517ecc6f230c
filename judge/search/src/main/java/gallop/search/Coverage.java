package gallop.search;

import gallop.spec.Spec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How large the inputs were that have passed some check. */
public final class Coverage {
  /** A variable's largest absolute value, and the largest that the spec allows. */
  public record Reached(String name, boolean isSize, long peak, long limit) {}

  private final List<Spec.Quantity> quantities;
  private final long[] peaks;

  /** Without a spec that makes the inputs, it knows nothing. */
  public Coverage(Optional<Spec> spec) {
    quantities = spec.map(Spec::quantities).orElse(List.of());
    peaks = new long[quantities.size()];
  }

  public synchronized void add(List<Long> values) {
    for (int i = 0; i < Math.min(peaks.length, values.size()); i++) {
      peaks[i] = Math.max(peaks[i], values.get(i));
    }
  }

  /** The largest for each name. */
  public synchronized List<Reached> reached() {
    Map<String, Reached> byName = new LinkedHashMap<>();
    for (int i = 0; i < peaks.length; i++) {
      Spec.Quantity one = quantities.get(i);
      if (one.grows()) {
        byName.merge(
            one.name(),
            new Reached(one.name(), one.isSize(), peaks[i], one.limit()),
            (a, b) -> a.peak() > b.peak() ? a : b);
      }
    }
    return List.copyOf(byName.values());
  }
}
