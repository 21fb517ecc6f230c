package gallop.statement;

/** One sample of a statement. */
public record Sample(String input, String output) {}
