package gallop.problem;

import static gallop.problem.Site.Rule.COMPILES_AS_UTF_8;
import static gallop.problem.Site.Rule.FINDS_MAIN;
import static gallop.problem.Site.Rule.IGNORES_CASE;
import static gallop.problem.Site.Rule.LIMITS_TOTAL_TIME;
import static gallop.problem.Site.Rule.READS_INFINITY;
import static gallop.problem.Site.Rule.SCANS_STDERR;
import static gallop.problem.Site.Rule.STACK_IS_FREE;
import static gallop.problem.Site.Rule.WANTS_PUBLIC_CLASS;

import gallop.problem.Comparison.Mode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that Gallop knows of particular judges, as one row for each. */
@SuppressWarnings("ImmutableEnumChecker") // Error Prone cannot see that the records never change.
public enum Site {
  // Where a judge limits the whole process and not the heap, -Xmx stands in for that. With
  // NewRatio=9 the young generation is small, so that one array can take most of the heap.
  PLAIN("", "-Xmx{heap} -XX:+UseSerialGC -XX:NewRatio=9", Allowance.NONE, Java.UNKNOWN, Mode.LINES),
  HUSTOJ(
      "hustoj.com|hustoj.org|buctcoder.com|acm.ocrosoft.com",
      "-Xmx{heap}",
      new Allowance(1, 2000, 1, 64),
      new Java(17, 64),
      Mode.GAPS,
      COMPILES_AS_UTF_8,
      SCANS_STDERR,
      LIMITS_TOTAL_TIME),
  KATTIS(
      "kattis.com",
      "-Xmx{heap} -XX:+UseSerialGC -Xss64m -Xms{heap}",
      Allowance.NONE,
      new Java(21, 128),
      Mode.TOKENS,
      COMPILES_AS_UTF_8,
      FINDS_MAIN,
      IGNORES_CASE),
  DMOJ(
      "dmoj.ca|arena.moi|lqdoj.edu.vn|oj.vnoi.info|ayjcoding.club",
      "-Xmx{heap} -XX:+UseSerialGC -Xss128m",
      Allowance.NONE,
      new Java(17, 64),
      Mode.TOKEN_LINES,
      COMPILES_AS_UTF_8,
      FINDS_MAIN,
      STACK_IS_FREE,
      WANTS_PUBLIC_CLASS),
  CODEFORCES(
      "codeforces.com|codeforces.net|codeforces.ml|codeforc.es",
      "-DONLINE_JUDGE=true -Xmx{heap} -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:NewRatio=5 -Xms8M -Xss64M",
      Allowance.NONE,
      new Java(21, 64),
      Mode.TOKENS,
      COMPILES_AS_UTF_8,
      FINDS_MAIN),
  ATCODER(
      "atcoder.jp",
      "-DONLINE_JUDGE=true -Xmx{heap} -Xss{stack}",
      Allowance.NONE,
      new Java(24, 512),
      Mode.TOKENS,
      COMPILES_AS_UTF_8),
  DOMJUDGE(
      "domjudge.[^/]+|[^/]+/domjudge",
      "-Xmx{heap} -XX:+UseSerialGC -Xss64m -Xms{heap}",
      new Allowance(1, 0, 1, -128),
      new Java(17, 256),
      Mode.TOKENS,
      COMPILES_AS_UTF_8,
      FINDS_MAIN,
      IGNORES_CASE,
      READS_INFINITY),
  LIBRARY_CHECKER(
      "judge.yosupo.jp|old.yosupo.jp",
      "-Xmx{heap} -Xss1G",
      new Allowance(1, 0, 0, 1024),
      new Java(17, 1024),
      Mode.TOKENS,
      COMPILES_AS_UTF_8),
  HYDRO(
      "hydro.ac|oiclass.com|newoj.cyezoi.com|oj.33dai.cn|bs.daimayuan.top|yundouxueyuan.com",
      "-Xmx{heap}",
      new Allowance(2, 0, 1, 0),
      new Java(17, 128),
      Mode.LINES,
      COMPILES_AS_UTF_8),
  LUOGU(
      "luogu.com.cn|luogu.com",
      "-DONLINE_JUDGE -Xmx{heap} -XX:+UseSerialGC -XX:NewRatio=9",
      Allowance.NONE,
      new Java(21, 0),
      Mode.LINES,
      COMPILES_AS_UTF_8),
  BAEKJOON(
      "acmicpc.net",
      "-DONLINE_JUDGE=1 -DBOJ=1 -Xmx{heap} -XX:+UseSerialGC -XX:NewRatio=9 -Xss512m",
      new Allowance(2, 1000, 2, 16),
      new Java(11, 0),
      Mode.LINES,
      COMPILES_AS_UTF_8),
  USACO("usaco.org", PLAIN.flags, Allowance.NONE, new Java(11, 97), Mode.STRICT, FINDS_MAIN),
  CSES("cses.fi", PLAIN.flags, Allowance.NONE, new Java(11, 128), Mode.TOKENS, FINDS_MAIN);

  /** What holds on some judges only. */
  public enum Rule {
    COMPILES_AS_UTF_8,
    /** The class with the main method may have any name. */
    FINDS_MAIN,
    IGNORES_CASE,
    /** Under a tolerance, inf and Infinity are the same number. */
    READS_INFINITY,
    /** Only the heap counts towards the memory limit. */
    STACK_IS_FREE,
    /** The word Exception on stderr counts as a crash. */
    SCANS_STDERR,
    /** As it is shipped, the time limit is for all cases together. */
    LIMITS_TOTAL_TIME,
    WANTS_PUBLIC_CLASS
  }

  /** Java gets each stated limit times a factor, and then some more. */
  private record Allowance(int timeFactor, int moreMs, int heapFactor, int moreMb) {
    static final Allowance NONE = new Allowance(1, 0, 1, 0);
  }

  /** The judge's newest release, and its limit on the size of a source. 0 means unknown. */
  private record Java(int release, int sourceKb) {
    static final Java UNKNOWN = new Java(0, 0);
  }

  private static final long LARGEST_STACK_KB = 1024 * 1024;

  // A regular expression, except that a dot is only a dot.
  private final String hosts;
  private final String flags;
  private final Allowance allowance;
  private final Java java;
  private final Mode comparison;
  private final List<Rule> rules;

  Site(String hosts, String flags, Allowance allowance, Java java, Mode comparison, Rule... rules) {
    this.hosts = hosts;
    this.flags = flags;
    this.allowance = allowance;
    this.java = java;
    this.comparison = comparison;
    this.rules = List.of(rules);
  }

  public static Optional<Site> ofUrl(String url) {
    String pattern = "(?i)https?://([\\w-]+\\.)*(%s)([:/?].*)?";
    return Stream.of(values())
        .filter(judge -> judge != PLAIN)
        .filter(judge -> url.matches(pattern.formatted(judge.hosts.replace(".", "\\."))))
        .findFirst();
  }

  public long timeAllowedMs(long limitMs) {
    return limitMs * allowance.timeFactor() + allowance.moreMs();
  }

  public long heapAllowedKb(long limitKb) {
    return limitKb * allowance.heapFactor() + allowance.moreMb() * 1024L;
  }

  public List<String> jvmFlags(long limitKb) {
    return List.of(
        flags
            .replace("{heap}", heapAllowedKb(limitKb) + "k")
            .replace("{stack}", Math.min(limitKb, LARGEST_STACK_KB) + "k")
            .split(" ", -1));
  }

  /** The system properties that the judge defines. Helpers see them too. */
  public List<String> properties() {
    return Stream.of(flags.split(" ", -1)).filter(flag -> flag.startsWith("-D")).toList();
  }

  public static String withProperties() {
    return Stream.of(values())
        .filter(judge -> !judge.properties().isEmpty())
        .map(Site::toString)
        .collect(Collectors.joining(", "));
  }

  public Optional<Integer> release() {
    return Optional.of(java.release()).filter(known -> known > 0);
  }

  public Optional<Integer> sourceLimitKb() {
    return Optional.of(java.sourceKb()).filter(known -> known > 0);
  }

  /** How its own checker treats white space. */
  Mode comparison() {
    return comparison;
  }

  public boolean has(Rule rule) {
    return rules.contains(rule);
  }

  @Override
  public String toString() {
    return Values.spelling(this);
  }
}
