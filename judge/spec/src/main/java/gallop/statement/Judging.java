package gallop.statement;

import gallop.problem.Site;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a statement says about how a solution is judged. */
public final class Judging {
  // A limit counts as a label, or where it is said to be this problem's. The story may have others.
  private static final String NUMBER =
      "(?: per test| (?:for|in|of) this \\w+ is|[*\\s]{0,9}[:：][^\\d.]{0,40}?)?[^\\p{L}\\d.]{0,40}"
          + "(\\d{1,7}(?:\\.\\d{1,3})?)[\\s$]*";
  private static final Pattern ERROR_SIZE =
      Pattern.compile("⟨(?:10\\^\\(?-|1e-)(\\d\\d?)\\)?⟩|⟨(0\\.0*1)⟩", Pattern.CASE_INSENSITIVE);
  private static final String ANY_CASE =
      "(?:print|output|write).*\\bin any (?:letter )?(?:case|register)"
          + "|(?:judge|checker|output|answer) is\\W+case[- ]insensitive";
  private static final Pattern QUOTED = Pattern.compile("`[^`]+`|\\b(Yes|No|YES|NO)\\b");

  private final Map<String, String> settings = new LinkedHashMap<>();
  private final Statement statement;
  private final String output;
  private boolean toleranceIsUnclear;

  public Judging(Statement statement) {
    this.statement = statement;
    output = statement.joined(Part.OUTPUT);
    String text = statement.text();
    Site.ofUrl(statement.url())
        .or(() -> Stream.of(Site.values()).filter(this::isInTitle).findFirst())
        .ifPresent(site -> settings.put("judge", site.toString()));
    find("(?:time limit|时间限制|時間制限|시간 제한)" + NUMBER + "(ms|milli|毫|s|秒|초)", text)
        .ifPresent(
            limit -> put("time-limit", limit, limit.group(2).matches("[mM毫].*") ? "ms" : "s"));
    find("(?:memory limit|内存限制|空间限制|メモリ制限|메모리 제한)" + NUMBER + "([kmg])", text)
        .ifPresent(
            limit -> put("memory-limit", limit, limit.group(2).toUpperCase(Locale.ROOT) + "B"));
    find("(?:file|input|文件)\\W{1,4}([\\w-]+\\.in|input\\.txt)\\b", text)
        .ifPresent(file -> settings.put("input-file", file.group(1)));
    find("(?:file|output|文件)\\W{1,4}([\\w-]+\\.out|output\\.txt)\\b", text)
        .ifPresent(file -> settings.put("output-file", file.group(1)));
    readTolerance();
    if (statement.sentences(Part.OUTPUT).stream().anyMatch(Judging::allowsAnyCase)) {
      settings.put("ignore-case", "true");
    }
    if (find("is an\\W+interactive\\W+(task|problem)|problem is interactive|交互题", text)
        .isPresent()) {
      settings.put("requires", "interactor");
    }
  }

  /** The words "in any case" may also mean "anyway". */
  private static boolean allowsAnyCase(String sentence) {
    return find(ANY_CASE, sentence).isPresent()
        && find("(?:\\bnot|cannot|n['’]t) (?:\\w+ )?(?:print|output|write)", sentence).isEmpty()
        && find("letter|character|upper|lower|insensitive|you (?:may|can)", sentence).isPresent();
  }

  private boolean isInTitle(Site site) {
    return site != Site.PLAIN && find("(^| - )" + site + "($| - )", statement.title()).isPresent();
  }

  private void put(String key, MatchResult limit, String unit) {
    BigDecimal value = new BigDecimal(limit.group(1)).stripTrailingZeros();
    if (value.signum() > 0) {
      settings.put(key, value.toPlainString() + unit);
    }
  }

  /** A tolerance that is named neither absolute nor relative is absolute. */
  private void readTolerance() {
    String error = "error|tolerance|differ|误差|誤差";
    List<String> sentences =
        Stream.of(Part.OUTPUT, Part.CONSTRAINTS, Part.NOTES)
            .flatMap(part -> statement.sentences(part).stream())
            .toList();
    for (String sentence : sentences) {
      List<String> sizes =
          ERROR_SIZE
              .matcher(sentence)
              .results()
              .map(size -> size.group(1) == null ? size.group(2) : "1e-" + size.group(1))
              .distinct()
              .toList();
      if (!sizes.isEmpty() && find(error, sentence).isPresent()) {
        setTolerance(sentence, sizes);
        return;
      }
    }
  }

  /** With two sizes, or with two errors that must both be small, a guess might allow too much. */
  private void setTolerance(String sentence, List<String> sizes) {
    String both = "(absolute|relative)( errors?)? and (the |its )?(absolute|relative)";
    toleranceIsUnclear = sizes.size() > 1 || find(both, sentence).isPresent();
    if (!toleranceIsUnclear) {
      boolean relative = find("relative|相对|相対", sentence).isPresent();
      boolean absolute = find("absolute|绝对|絶対", sentence).isPresent() || !relative;
      String kind = absolute && relative ? "" : absolute ? "absolute-" : "relative-";
      settings.put("float-" + kind + "tolerance", sizes.get(0));
    }
  }

  public boolean isToleranceUnclear() {
    return toleranceIsUnclear;
  }

  public Map<String, String> settings() {
    return settings;
  }

  public boolean isInteractive() {
    return settings.containsKey("requires");
  }

  public boolean allowsSeveralAnswers() {
    String any = "(print|output|accept\\w*) any(?! case)|any (of them|one of|valid|order|such)|任意一";
    return find(any, output).isPresent();
  }

  /** The rule on 'output' that the statement seems to give. The samples may still refute it. */
  Optional<String> outputRule() {
    Optional<MatchResult> modulus =
        find("(?:modulo|mod|对) ?\\(?⟨\\(?([\\d^+]{3,12})\\)?⟩", output)
            .or(() -> find("modulo \\(?⟨\\(?(998244353|10\\^9\\+7)", statement.joined(Part.STORY)));
    if (modulus.isPresent()) {
      String least =
          find("[⟨`]-1[⟩`]", statement.joined(Part.STORY) + output).isPresent() ? "-1" : "0";
      return Optional.of(least + " <= output < " + modulus.get().group(1));
    }
    List<String> quoted =
        QUOTED
            .matcher(output)
            .results()
            .map(word -> word.group().replace("`", ""))
            .distinct()
            .toList();
    boolean onlyYesOrNo =
        quoted.size() == 2
            && quoted.stream().allMatch(word -> word.matches("(?i)yes|no"))
            && find("⟨-1⟩|followed|next line|second line|then print|format", output).isEmpty();
    return onlyYesOrNo && !settings.containsKey("ignore-case")
        ? Optional.of("output is one of \"" + String.join("\" \"", quoted) + "\"")
        : Optional.empty();
  }

  private static Optional<MatchResult> find(String pattern, String text) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text).results().findFirst();
  }
}
