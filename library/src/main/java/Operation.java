import java.util.function.LongBinaryOperator;

/**
 * The ready-made operations of the range structures. They are no lambdas, as a program's first
 * lambda takes a JVM some 20 ms to set up.
 */
final class Operation implements LongBinaryOperator {
  static final Operation SUM = new Operation(0);
  static final Operation MIN = new Operation(Long.MAX_VALUE);
  static final Operation MAX = new Operation(Long.MIN_VALUE);

  // The value that changes nothing, which also tells the three apart.
  final long identity;

  private Operation(long identity) {
    this.identity = identity;
  }

  @Override
  public long applyAsLong(long left, long right) {
    return identity == 0
        ? left + right
        : identity > 0 ? Math.min(left, right) : Math.max(left, right);
  }
}
