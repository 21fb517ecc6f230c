import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XiangqiTest {
  private static final String OPENING =
      "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

  @ParameterizedTest
  @CsvSource({
    OPENING + ", 4, 3290240",
    "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w, 4, 1339047",
    "5a3/3k5/3aR4/9/5r3/5n3/9/3A1A3/5K3/2BC2B2 w, 4, 202884",
    "CRN1k1b2/3ca4/4ba3/9/2nr5/9/9/4B4/4A4/4KA3 w, 4, 395483",
    "C1nNk4/9/9/9/9/9/n1pp5/B3C4/9/3A1K3 w, 5, 1914306"
  })
  void matchesPublishedPerftValues(String fen, int depth, long sequences) {
    Xiangqi position = Xiangqi.fromFen(fen);
    assertEquals(sequences, perft(position, depth, new int[depth][Xiangqi.MAX_MOVES]));
    assertEquals(fen, position.toFen());
  }

  @Property(seed = "1", tries = 20)
  void agreesWithTheModelThroughAGame(@ForAll Random random) {
    String board =
        "rnbakabnr..........c.....c.p.p.p.p.p..................P.P.P.P.P.C.....C..........RNBAKABNR";
    playAlongside(new NaiveXiangqi(board, true), 150, random);
  }

  /** Pins, screens and double checks are rare in a game, and common on a scattered board. */
  @Property(seed = "1", tries = 3000)
  void agreesWithTheModelOnScatteredPieces(@ForAll Random random) {
    char[] board = ".".repeat(90).toCharArray();
    for (int pieces = random.nextInt(30); pieces > 0; pieces--) {
      board[random.nextInt(90)] = "RNCPrncp".charAt(random.nextInt(8));
    }
    board[9 * random.nextInt(3) + 3 + random.nextInt(3)] = 'k';
    board[9 * (7 + random.nextInt(3)) + 3 + random.nextInt(3)] = 'K';
    NaiveXiangqi model = new NaiveXiangqi(new String(board), random.nextBoolean());
    if (model.canCaptureGeneral()) {
      assertThrows(IllegalArgumentException.class, () -> Xiangqi.fromFen(model.fen()));
    } else {
      playAlongside(model, 2, random);
    }
  }

  @Test
  void readsOtherSpellingsOfFen() {
    assertEquals(OPENING, Xiangqi.fromFen(" " + OPENING + "\t- - 0 1\r\n").toFen());
    assertEquals(OPENING, Xiangqi.fromFen(OPENING.replace(" w", " r")).toFen());
    String synonyms =
        OPENING.replace('b', 'e').replace('B', 'E').replace('n', 'h').replace('N', 'H');
    assertEquals(OPENING, Xiangqi.fromFen(synonyms).toFen());
  }

  @ParameterizedTest
  @CsvSource({
    "'', needs the ranks",
    "3k5/9/9/9/9/9/9/9/9/4K4, needs the ranks",
    "3k5/9/9/9/9/9/9/9/9/4K4 x, side to move",
    "3k5/9/9/9/9/9/9/9/4K4 w, 10 ranks",
    "3k5/9/9/9/9/9/9/9/9/4K4/ w, 10 ranks",
    "3k5/8/9/9/9/9/9/9/9/4K4 w, 9 squares",
    "3k5/9p/9/9/9/9/9/9/9/4K4 w, 9 squares",
    "3k5/8./9/9/9/9/9/9/9/4K4 w, digits 1 to 9",
    "3k5/80/9/9/9/9/9/9/9/4K4 w, i8 is no piece",
    "3k5/q8/9/9/9/9/9/9/9/4K4 w, a8 is no piece",
    "9/9/9/9/9/9/9/9/9/4K4 w, general is missing",
    "3k5/9/9/9/9/9/9/9/9/9 w, general is missing",
    "3k1k3/9/9/9/9/9/9/9/9/4K4 w, two generals",
    "2k6/9/9/9/9/9/9/9/9/4K4 w, outside its palace",
    "3K5/9/9/9/9/9/9/9/9/4k4 w, outside its palace",
    "3k5/9/9/9/9/9/4A4/9/9/4K4 w, outside its palace",
    "3k5/9/9/9/2B6/9/9/9/9/4K4 w, across the river",
    "4k4/9/9/9/9/9/9/9/9/4K4 w, face each other",
    "3k5/9/9/9/3R5/9/9/9/9/4K4 w, not to move is in check"
  })
  void namesTheFaultOfABrokenFen(String fen, String fault) {
    String message =
        assertThrows(IllegalArgumentException.class, () -> Xiangqi.fromFen(fen)).getMessage();
    assertTrue(message.contains(fault), message);
  }

  @Property(seed = "1")
  void aDamagedFenIsRefusedOrMeansWhatItSays(
      @ForAll @IntRange(max = 58) int index,
      @ForAll @Chars({'/', '0', '1', '9', '.', 'k', 'K', 'a', 'B', 'R', 'c', 'p', '\u99ac'})
          char c) {
    StringBuilder fen = new StringBuilder(OPENING);
    fen.setCharAt(index, c);
    Xiangqi position;
    try {
      position = Xiangqi.fromFen(fen.toString());
    } catch (IllegalArgumentException refused) {
      return;
    }
    assertEquals(spelledOut(fen.toString()), spelledOut(position.toFen()));
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "10, 0", "0, -1", "0, 9"})
  void hasNoSquareOffTheBoard(int row, int column) {
    Xiangqi position = Xiangqi.fromFen(OPENING);
    String message =
        assertThrows(IndexOutOfBoundsException.class, () -> position.pieceAt(row, column))
            .getMessage();
    assertEquals("row " + row + ", column " + column, message);
  }

  private static void playAlongside(NaiveXiangqi start, int length, Random random) {
    NaiveXiangqi model = start;
    Xiangqi position = Xiangqi.fromFen(model.fen());
    for (int played = 0; played < length; played++) {
      int[] moves = position.legalMoves();
      List<String> names = Arrays.stream(moves).mapToObj(Xiangqi::moveName).sorted().toList();
      assertEquals(List.copyOf(model.legalMoves()), names, model.fen());
      assertEquals(model.inCheck(), position.inCheck(), model.fen());
      assertEquals(model.fen(), position.toFen());
      if (moves.length == 0) {
        return;
      }
      int move = moves[random.nextInt(moves.length)];
      position.play(move);
      position.undo(move);
      assertEquals(model.fen(), position.toFen());
      position.play(move);
      model = model.after(Xiangqi.moveName(move));
    }
  }

  private static long perft(Xiangqi position, int depth, int[][] moves) {
    int count = position.legalMoves(moves[depth - 1]);
    if (depth == 1) {
      return count;
    }
    long sequences = 0;
    for (int i = 0; i < count; i++) {
      position.play(moves[depth - 1][i]);
      sequences += perft(position, depth - 1, moves);
      position.undo(moves[depth - 1][i]);
    }
    return sequences;
  }

  private static String spelledOut(String fen) {
    String text = fen;
    for (int gap = 1; gap <= 9; gap++) {
      text = text.replace(Integer.toString(gap), ".".repeat(gap));
    }
    return text;
  }
}
