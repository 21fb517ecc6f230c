package gallop.problem;

/** A helper cannot be used at all. The verdict is FAIL, and the message is one line. */
public final class HelperException extends SetupException {
  private static final long serialVersionUID = 1;

  public HelperException(Object helper, String causeAndRemedy) {
    super(helper, causeAndRemedy);
  }
}
