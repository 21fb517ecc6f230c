import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Accepts any tour from the input's square. Run as: Checker INPUT OUTPUT ANSWER. */
public class Checker {
  private static final int ACCEPTED = 0;
  private static final int WRONG_ANSWER = 1;
  private static final int PRESENTATION_ERROR = 2;
  private static final int FAIL = 3;

  private static final int SIZE = 8;
  private static final int SQUARES = SIZE * SIZE;

  public static void main(String[] args) {
    System.exit(judge(args));
  }

  private static int judge(String[] args) {
    if (args.length < 3) {
      System.err.println("usage: Checker INPUT OUTPUT ANSWER");
      return FAIL;
    }
    // A tour proves itself, so the answer is not read.
    try (Numbers input = new Numbers(args[0], "input", FAIL);
        Numbers output = new Numbers(args[1], "output", PRESENTATION_ERROR)) {
      check(input, output);
      System.err.println("a valid tour");
      return ACCEPTED;
    } catch (Rejection e) {
      System.err.println(e.getMessage());
      return e.exitCode;
    } catch (IOException e) {
      System.err.println("cannot read " + e.getMessage());
      return FAIL;
    }
  }

  private static void check(Numbers input, Numbers output) throws IOException, Rejection {
    int startColumn = input.next(1, SIZE, FAIL);
    int startRow = input.next(1, SIZE, FAIL);

    // The number k stands in row[k] and column[k], both from 1; -1 until it is found.
    int[] row = new int[SQUARES + 1];
    int[] column = new int[SQUARES + 1];
    Arrays.fill(row, -1);
    for (int square = 0; square < SQUARES; square++) {
      int k = output.next(1, SQUARES, WRONG_ANSWER);
      if (row[k] != -1) {
        throw new Rejection(WRONG_ANSWER, "the number " + k + " appears twice");
      }
      row[k] = square / SIZE + 1;
      column[k] = square % SIZE + 1;
    }
    output.expectEnd();

    if (row[1] != startRow || column[1] != startColumn) {
      throw new Rejection(
          WRONG_ANSWER, "the tour must start in column " + startColumn + ", row " + startRow);
    }
    for (int k = 2; k <= SQUARES; k++) {
      if (Math.abs(row[k] - row[k - 1]) * Math.abs(column[k] - column[k - 1]) != 2) {
        throw new Rejection(WRONG_ANSWER, "no knight's move leads from " + (k - 1) + " to " + k);
      }
    }
  }

  /** The end of a check that does not accept. */
  private static final class Rejection extends Exception {
    private static final long serialVersionUID = 1;

    final int exitCode;

    Rejection(int exitCode, String message) {
      super(message);
      this.exitCode = exitCode;
    }
  }

  /** Reads a file of integers. It keeps one short token at a time, whatever the file holds. */
  private static final class Numbers implements AutoCloseable {
    private static final Pattern INTEGER = Pattern.compile("0|-?[1-9][0-9]{0,17}");
    private static final int MAX_TOKEN = 20;

    private final InputStream in;
    private final String name;
    private final int exitCodeIfMalformed;
    private int lookahead;

    Numbers(String path, String name, int exitCodeIfMalformed) throws IOException {
      this.in = new BufferedInputStream(new FileInputStream(path));
      this.name = name;
      this.exitCodeIfMalformed = exitCodeIfMalformed;
      lookahead = in.read();
    }

    boolean hasNext() throws IOException {
      while (isSpace(lookahead)) {
        lookahead = in.read();
      }
      return lookahead >= 0;
    }

    long next() throws IOException, Rejection {
      if (!hasNext()) {
        throw new Rejection(exitCodeIfMalformed, "the " + name + " has too few numbers");
      }
      StringBuilder token = new StringBuilder();
      while (lookahead >= 0 && !isSpace(lookahead) && token.length() < MAX_TOKEN) {
        token.append(lookahead > ' ' && lookahead <= '~' ? (char) lookahead : '?');
        lookahead = in.read();
      }
      if (!INTEGER.matcher(token).matches()) {
        throw new Rejection(
            exitCodeIfMalformed, "the " + name + " has " + token + " where an integer belongs");
      }
      return Long.parseLong(token.toString());
    }

    int next(int min, int max, int exitCodeIfOutside) throws IOException, Rejection {
      long value = next();
      if (value < min || value > max) {
        throw new Rejection(
            exitCodeIfOutside, "the " + name + " has " + value + ", outside " + min + " to " + max);
      }
      return (int) value;
    }

    void expectEnd() throws IOException, Rejection {
      if (hasNext()) {
        throw new Rejection(exitCodeIfMalformed, "the " + name + " goes on after its last number");
      }
    }

    private static boolean isSpace(int c) {
      return c == ' ' || c == '\t' || c == '\r' || c == '\n';
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
