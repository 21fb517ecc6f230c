package gallop.statement;

import gallop.testing.Specs;

/** Statements for tests, and their drafts on one line, with a slash for each line break. */
final class Drafts {
  private Drafts() {}

  static String of(Statement statement) {
    String text = Draft.of(statement, new Judging(statement), statement.samples()).text();
    return text.strip().replaceAll("\n+", " / ");
  }

  static String ofText(String text) {
    return of(Statement.ofText("statement", text, ""));
  }

  static String markdown(String story, String input, String constraints, String sample) {
    return """
    ## Problem Statement
    %s
    ## Constraints
    %s
    ## Input
    %s
    ## Output
    Print the answer $z$, where $z$ is $z$.
    ## Sample Input 1
    ```
    %s```
    ## Sample Output 1
    ```
    1
    ```
    """
        .formatted(story, Specs.lines(constraints), Specs.lines(input), Specs.lines(sample));
  }

  static String of(String input, String constraints, String sample) {
    return ofText(markdown("", input, constraints, sample));
  }
}
