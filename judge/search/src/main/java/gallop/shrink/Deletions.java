package gallop.shrink;

import java.io.IOException;
import java.util.List;

/** The passes that make an input shorter. */
interface Deletions {
  /** The draws that say how many others follow. */
  List<Integer> counts() throws IOException, InterruptedException;

  /** Deletes elements and lowers their count to match: many at once, then one by one. */
  void deleteElements(int count) throws IOException, InterruptedException;

  /** Deletes draws that no count stands for. */
  void deleteRuns() throws IOException, InterruptedException;
}
