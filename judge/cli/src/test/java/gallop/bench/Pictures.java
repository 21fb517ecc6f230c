package gallop.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** ./build.sh pictures: draws docs/board.svg from the output of the root Main.java. */
public final class Pictures {
  private static final int SIZE = 100;
  private static final int CELL = 5;

  private Pictures() {}

  public static void main(String[] args) throws Exception {
    Path checkout = Path.of(args[0]);
    try (Workshop shop = new Workshop(checkout)) {
      System.out.println(Files.writeString(checkout.resolve("docs/board.svg"), board(steps(shop))));
    }
  }

  /** Asks the root Main.java about every square: each call takes the next four numbers. */
  private static int[] steps(Workshop shop) throws Exception {
    shop.write(
        "All.java",
        "class All { public static void main(String[] a) throws Exception { for (int i = 0; i <"
            + " 5000; i++) Main.main(a); } }");
    shop.write(
        "squares",
        IntStream.range(0, SIZE * SIZE)
            .mapToObj(i -> (i % SIZE + 1) + " " + (i / SIZE + 1) + "\n")
            .collect(Collectors.joining()));
    return shop.shell("javac -d . \"$TOP/Main.java\" All.java; java -cp . All <squares")
        .output()
        .lines()
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  private static String board(int[] steps) {
    int most = Arrays.stream(steps).max().orElseThrow();
    int side = SIZE * CELL;
    StringBuilder body =
        new StringBuilder("<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    for (int count = 0; count <= most; count++) {
      StringBuilder squares = new StringBuilder();
      for (int i = 0; i < steps.length; i++) {
        squares.append(steps[i] == count ? "M" + i % SIZE + " " + i / SIZE + "h1v1h-1z" : "");
      }
      String fill = colour(count, most);
      body.append(
          "<path transform=\"translate(10 10) scale("
              + CELL
              + ")\" shape-rendering=\"crispEdges\" fill=\""
              + fill
              + "\" d=\""
              + squares
              + "\"/>\n");
      int y = 10 + count * side / (most + 1);
      body.append(
          "<rect x=\""
              + (side + 24)
              + "\" y=\""
              + y
              + "\" width=\"16\" height=\"11\" fill=\""
              + fill
              + "\"/>\n");
      if (count % 10 == 0) {
        body.append(
            "<text x=\"" + (side + 46) + "\" y=\"" + (y + 10) + "\">" + count + " moves</text>\n");
      }
    }
    return svg(side + 130, side + 20, body);
  }

  /** From warm to cool with the distance; odd counts are darker, so that each ring stands out. */
  private static String colour(int count, int most) {
    return "hsl(" + (20 + 230 * count / most) + ",70%," + (count % 2 == 0 ? 62 : 48) + "%)";
  }

  private static String svg(int width, int height, CharSequence body) {
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\""
        + width
        + "\" height=\""
        + height
        + "\" font-family=\"Menlo, Consolas, 'DejaVu Sans Mono', monospace\" font-size=\"14\">\n"
        + body
        + "</svg>\n";
  }
}
