import java.util.Random;
import java.util.StringJoiner;

/** Two numbers that differ. */
public class Generator {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int first = 1 + random.nextInt(100);
    StringJoiner line = new StringJoiner(" ");
    System.out.println(line.add(String.valueOf(first)).add("" + (first + 1 + random.nextInt(9))));
  }
}
