import java.util.Scanner;

/** Goes along the row, and knows the best total both with the last tree picked and without it. */
public class Accepted {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    int n = in.nextInt();
    int picked = 0;
    int skipped = 0;
    for (int i = 0; i < n; i++) {
      int best = Math.max(picked, skipped);
      picked = skipped + in.nextInt();
      skipped = best;
    }
    System.out.println(Math.max(picked, skipped));
  }
}
