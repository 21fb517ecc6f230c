package gallop.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * A layout with no rules yet, to try on a statement's samples. Unlike a spec it minds where lines
 * end, as the inputs that are made from it must look like the samples. Like a spec, it throws a
 * SetupException on what it cannot read.
 */
public final class Sketch {
  /**
   * What the samples have for each name.
   *
   * @param strings the arrays that are written with no spaces, and so are really strings
   * @param isWhole false if a sample goes on after the layout's end
   */
  public record Columns(Map<String, List<String>> tokens, List<String> strings, boolean isWhole) {}

  private final Layout layout;

  public Sketch(String text) {
    layout = new Layout(text.lines().map(Sketch::lex).toList());
  }

  private static Lexer lex(String text) {
    return new Lexer(new SpecLine("", 1, text));
  }

  /** A formula in plain signs, spaced in one way. */
  public static String plain(String formula) {
    return lex(formula).plain();
  }

  /** The plain lines that say what a statement's constraint does. */
  public List<String> rules(String formula) {
    return Idioms.inRule(lex(formula), layout).stream().map(Lexer::plain).toList();
  }

  /** For each name, in order, the number of arrays and repeats around it. */
  public Map<String, Integer> depths() {
    Map<String, Integer> depths = new LinkedHashMap<>();
    for (Variable variable : layout.variables) {
      int depth = 0;
      for (Scope scope = variable.scope.group(); scope.parent != null; scope = scope.parent) {
        depth++;
      }
      depths.put(variable.name, depth);
    }
    depths.remove("");
    return depths;
  }

  /** Nothing, unless each sample starts with this layout. Call it once, and after the others. */
  public Optional<Columns> read(List<List<String[]>> samples) {
    new Binder(layout).bind(List.of());
    Map<String, List<String>> tokens = new HashMap<>();
    List<String> strings = new ArrayList<>();
    boolean whole = true;
    try {
      for (List<String[]> lines : samples) {
        Reader reader = new Reader(lines, tokens, strings);
        reader.run(layout.input);
        whole &= reader.line == lines.size();
      }
    } catch (Walk.BrokenException e) {
      return Optional.empty();
    }
    return Optional.of(new Columns(tokens, strings, whole));
  }

  private final class Reader extends Walk {
    private final List<String[]> lines;
    private final Map<String, List<String>> tokens;
    private final List<String> strings;
    private int line;
    private int next;

    Reader(List<String[]> lines, Map<String, List<String>> tokens, List<String> strings) {
      super(layout);
      this.lines = lines;
      this.tokens = tokens;
      this.strings = strings;
    }

    private void require(boolean fits) {
      if (!fits) {
        throw new BrokenException(layout.input.line, "");
      }
    }

    private String peek() {
      require(line < lines.size() && next < lines.get(line).length);
      return lines.get(line)[next];
    }

    private String take(String name) {
      String token = peek();
      next++;
      tokens.computeIfAbsent(name, key -> new ArrayList<>()).add(token);
      return token;
    }

    @Override
    void run(Scope scope) {
      long count = state.value(scope.count);
      require(count <= Short.MAX_VALUE);
      if (scope.kind == Scope.Kind.ARRAY
          && count > 1
          && peek().length() == count
          && next + 1 == lines.get(line).length) {
        strings.add(layout.variables.get(scope.firstId).name);
        take(strings.get(strings.size() - 1));
      } else {
        super.run(scope);
      }
    }

    @Override
    void fill(Node.Row row) {
      for (Variable variable : row.values) {
        String token = take(variable.name);
        require(variable.words.isEmpty() || variable.words.contains(token));
        state.ranges[variable.id] = Range.of(NumberUtils.toLong(token, -1));
      }
    }

    @Override
    Scope choose(Node.Choice choice) {
      List<Scope> fitting =
          choice.branches().stream().filter(one -> one.keyword().words.contains(peek())).toList();
      require(!fitting.isEmpty());
      return fitting.get(0);
    }

    @Override
    boolean hasRound(State.Frame frame) {
      require(frame.done <= lines.size() || frame.scope.kind == Scope.Kind.ARRAY);
      return frame.done < frame.count;
    }

    /** The samples come without their blank lines, so an empty array takes no line. */
    @Override
    void endLine() {
      if (next > 0) {
        require(next == lines.get(line).length);
        line++;
        next = 0;
      }
    }
  }
}
