package gallop.draws;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The draws of one run of a generator, in order. Every draw is a whole number from 0 to its
 * maximum, whatever the generator asked for: {@code nextInt(5, 10)} is a draw from 0 to 4.
 */
public final class Tape {
  public static final Tape EMPTY = new Tape(new long[0], new long[0]);

  private final long[] values;
  private final long[] maxima;

  /** Keeps the arrays. */
  public Tape(long[] values, long[] maxima) {
    this.values = values;
    this.maxima = maxima;
  }

  /** A tape to play back. The maxima are whatever the generator turns out to ask for. */
  public static Tape of(long[] values) {
    return new Tape(values, new long[values.length]);
  }

  public int length() {
    return values.length;
  }

  public long value(int index) {
    return values[index];
  }

  public long max(int index) {
    return maxima[index];
  }

  /** A copy to edit. */
  public long[] values() {
    return values.clone();
  }

  /** Shorter tapes are simpler, and of two equally long ones, that with the lower early draws. */
  public boolean isSimplerThan(Tape other) {
    return length() != other.length()
        ? length() < other.length()
        : Arrays.compare(values, other.values) < 0;
  }

  public void writeTo(DataOutputStream out) throws IOException {
    out.writeInt(values.length);
    ByteBuffer bytes = ByteBuffer.allocate(2 * Long.BYTES * values.length);
    bytes.asLongBuffer().put(values).put(maxima);
    out.write(bytes.array());
  }

  public static Tape readFrom(DataInputStream in) throws IOException {
    int length = in.readInt();

    byte[] bytes = new byte[2 * Long.BYTES * length];
    in.readFully(bytes);
    Tape tape = new Tape(new long[length], new long[length]);
    ByteBuffer.wrap(bytes).asLongBuffer().get(tape.values).get(tape.maxima);
    return tape;
  }
}
