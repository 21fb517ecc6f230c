import java.util.Scanner;

/** Picks every second tree, from the first or from the second on. It is wrong on purpose. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in, "UTF-8");
    int n = in.nextInt();
    int[] sums = new int[2];
    for (int i = 0; i < n; i++) {
      sums[i % 2] += in.nextInt();
    }
    System.out.println(Math.max(sums[0], sums[1]));
  }
}
