package gallop.search;

import gallop.spec.Recipe;
import gallop.trial.Trial;
import gallop.warm.NeedsFreshJvm;
import java.io.IOException;
import java.util.List;

/** Turns recipes into trials. Several threads use one runner at once. */
public interface Runner {
  /** Tries the recipes in order. It may stop after any of them. */
  void run(List<Recipe> batch, Trial.Receiver receiver) throws IOException, InterruptedException;

  /** Whether a failure that it has found needs no second run to be believed. */
  boolean isSureOf(Trial failure);

  default boolean isWarm() {
    return false;
  }

  /** Gives fresh JVMs to the program that needs them, or to all. */
  default void fallBack(NeedsFreshJvm why) throws IOException {}

  /** Ends the runs that an interrupt of their thread would not. */
  default void cancel() {}
}
