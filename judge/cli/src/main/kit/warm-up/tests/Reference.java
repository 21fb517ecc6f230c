import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** Disagrees with the solution, so that there is something to shrink. */
public class Reference {
  public static void main(String[] args) throws IOException {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    StringTokenizer words = new StringTokenizer(in.readLine());
    System.out.printf("%s %d%n", words.nextToken(), Long.parseLong(words.nextToken()));
  }
}
