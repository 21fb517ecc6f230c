package gallop.statement;

import java.util.LinkedHashSet;
import java.util.Set;

/** The phrases on a graph: a tree, simple, connected. */
final class GraphPhrases {
  /** As in "it is possible to travel between any two cities". */
  static final String REACHABLE =
      "(?:(?:is possible to|you can|one can) \\w+(?: \\w+)?|there is a (?:route|path))"
          + " between (?:any|every) (?:two|pair of) \\w+(?: (?:using|via|by) [a-z ]*)?";

  private static final String CONNECTED =
      "(?<=is |and |a |simple |undirected |, )connected(?! (?:by|to|with|comp))|连通(?![块分])|連結|"
          + REACHABLE;
  private static final String LOOPS = "self[- ]?loops?|\\bloops|自环";
  private static final String NO_LOOPS =
      "(?:every|each|an?) \\w+ (?:always )?(?:is between|connects) two (?:different|distinct) \\w+";
  private static final String TWINS = "(?:multi(?:ple|-)? ?|parallel |duplicate |double )edges|重边";
  private static final String NO_TWINS = "at most one \\w+ between (?:any )?two \\w+";
  private static final String FILLER =
      "\\b(?:graph|undirected|valid|represents?|forms?|edges|there|does|contains?)\\b|⟨G⟩|图|グラフ";

  private GraphPhrases() {}

  static void read(Sentence sentence) {
    String edge = sentence.subjects.edge;
    boolean directed = sentence.subjects.directed;
    if (edge.isEmpty()) {
      return;
    }
    Set<String> facts = new LinkedHashSet<>();
    sentence.take("(?<!spanning )\\btree\\b|一棵树|木", word -> facts.add("tree"));
    boolean denies = sentence.says("\\b(no|not|neither|without)\\b|没有|无[重自]");
    boolean noLoops = sentence.take(denies ? LOOPS + "|" + NO_LOOPS : NO_LOOPS);
    boolean noTwins = sentence.take(denies ? TWINS + "|" + NO_TWINS : NO_TWINS);
    if (noLoops || noTwins) {
      sentence.take("\\b(?:no|not|neither|n?or|without|i\\.e)\\b|没有|[无与或]");
    }
    if (sentence.take("\\bsimple\\b(?! (?:path|cycle))") || (noLoops && noTwins)) {
      facts.add(directed ? "simple, directed" : "simple");
    } else if (noTwins) {
      sentence.fallShort();
    } else if (noLoops) {
      sentence.add(edge.replace(" ", " != "));
    }
    // Of arcs, a statement and a spec mean different things by "connected".
    if (!directed) {
      sentence.take(CONNECTED, word -> facts.add("connected"));
    }
    facts.forEach(fact -> sentence.add(edge + " is " + fact));
    if (!sentence.rules.isEmpty()) {
      sentence.take(FILLER);
    }
  }
}
