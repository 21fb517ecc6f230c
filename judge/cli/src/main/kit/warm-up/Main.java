import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** bin/gallop judges this once, to learn which classes the harness and javac load. */
public class Main {
  public static void main(String[] args) {
    List<Long> numbers = new ArrayList<>();
    try (Scanner in = new Scanner(System.in, "UTF-8")) {
      while (in.hasNextLong()) {
        numbers.add(in.nextLong());
      }
    }
    numbers.sort((a, b) -> Long.compare(b, a));
    FastWriter out = new FastWriter(System.out);
    for (long number : numbers) {
      out.print(number + " ");
    }
    out.flush();
  }
}
