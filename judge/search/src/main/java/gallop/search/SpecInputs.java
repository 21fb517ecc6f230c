package gallop.search;

import gallop.spec.Input;
import gallop.spec.Recipe;
import gallop.spec.Shape;
import gallop.spec.Spec;
import gallop.trial.InputSource;
import gallop.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The inputs of a spec, which needs no process to make them. */
public final class SpecInputs implements Inputs {
  private final Spec spec;

  public SpecInputs(Spec spec) {
    this.spec = spec;
    spec.make(Shape.SMALLEST, 0); // Constraints that allow no input are refused now.
  }

  @Override
  public Trial make(Recipe recipe) {
    return InputSource.fromSpec(spec, recipe);
  }

  @Override
  public boolean canRecord() {
    return true;
  }

  @Override
  public boolean needsRepeating(Recipe recipe) {
    return false;
  }

  @Override
  public Optional<Spec> spec() {
    return Optional.of(spec);
  }

  @Override
  public Map<String, Long> sizes(Input input) {
    List<Long> peaks = peaks(input);
    Map<String, Long> sizes = new LinkedHashMap<>();
    for (int id : scalable()) {
      sizes.merge(spec.quantities().get(id).name(), peaks.get(id), Math::max);
    }
    return sizes;
  }

  @Override
  public Recipe scaled(Input full, double fraction) {
    List<Long> peaks = peaks(full);
    List<Long> reach = new ArrayList<>(full.recipe().reach());
    for (int id : scalable()) {
      reach.set(id, Math.max(0, Math.round((double) peaks.get(id) * fraction) - 1));
    }
    return full.recipe().withReach(reach);
  }

  /** An input from a worker comes without them. */
  private List<Long> peaks(Input input) {
    return input.peaks().isEmpty() ? spec.make(input.recipe()).peaks() : input.peaks();
  }

  /** The sizes, or where an input has none, its values. */
  private List<Integer> scalable() {
    List<Spec.Quantity> all = spec.quantities();
    boolean hasSizes = all.stream().anyMatch(Spec.Quantity::isSize);
    return IntStream.range(0, all.size())
        .filter(id -> hasSizes ? all.get(id).isSize() : all.get(id).grows())
        .boxed()
        .toList();
  }
}
