package gallop.run;

import java.io.IOException;
import java.util.List;

/** A program that can also take one side of a {@link Dialogue}. */
public interface InteractiveProgram extends Program {
  RunningProgram start(List<String> arguments, Workspace workspace) throws IOException;
}
