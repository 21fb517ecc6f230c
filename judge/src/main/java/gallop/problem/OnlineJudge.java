package gallop.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that Gallop knows of particular judges: how each starts a JVM, and its rules for Java. */
public enum OnlineJudge {
  PLAIN(""),
  HUSTOJ("hustoj\\.(com|org)"),
  KATTIS("kattis\\.com"),
  DMOJ("dmoj\\.ca"),
  CODEFORCES("codeforces\\.(com|net|ml)|codeforc\\.es"),
  ATCODER("atcoder\\.jp"),
  DOMJUDGE("domjudge\\.[^/]+|[^/]+/domjudge"),
  LIBRARY_CHECKER("judge\\.yosupo\\.jp"),
  HYDRO("hydro\\.ac");

  private static final long MB = 1024;
  private static final String SERIAL = "-XX:+UseSerialGC";

  private final String site;

  OnlineJudge(String site) {
    this.site = site;
  }

  public static Optional<OnlineJudge> ofUrl(String url) {
    return Stream.of(values())
        .filter(judge -> judge != PLAIN)
        .filter(judge -> url.matches("(?i)https?://([\\w-]+\\.)*(" + judge.site + ")([:/?].*)?"))
        .findFirst();
  }

  public long timeAllowedMs(long limitMs) {
    return switch (this) {
      case HUSTOJ -> limitMs + 2000;
      case HYDRO -> 2 * limitMs;
      default -> limitMs;
    };
  }

  public long heapAllowedKb(long limitKb) {
    return switch (this) {
      case HUSTOJ -> limitKb + 64 * MB;
      case DOMJUDGE -> limitKb - 128 * MB;
      case LIBRARY_CHECKER -> 1024 * MB;
      default -> limitKb;
    };
  }

  /** AtCoder and Hydro cap the whole process and not the heap; here -Xmx stands in for that. */
  public List<String> jvmFlags(long limitKb) {
    String heap = heapAllowedKb(limitKb) + "k";
    List<String> flags = new ArrayList<>(properties());
    flags.add("-Xmx" + heap);
    flags.addAll(
        switch (this) {
          // A small young generation lets one array take most of the limit.
          case PLAIN -> List.of(SERIAL, "-XX:NewRatio=9");
          case HUSTOJ, HYDRO -> List.<String>of();
          case KATTIS, DOMJUDGE -> List.of(SERIAL, "-Xss64m", "-Xms" + heap);
          case DMOJ -> List.of(SERIAL, "-Xss128m");
          case CODEFORCES ->
              List.of(SERIAL, "-XX:TieredStopAtLevel=1", "-XX:NewRatio=5", "-Xms8M", "-Xss64M");
          case ATCODER -> List.of("-Xss" + Math.min(limitKb, 1024 * MB) + "k");
          case LIBRARY_CHECKER -> List.of("-Xss1G");
        });
    return flags;
  }

  /** The system properties that the judge defines. Helpers see them too. */
  public List<String> properties() {
    return switch (this) {
      case CODEFORCES, ATCODER -> List.of("-DONLINE_JUDGE=true");
      case DOMJUDGE -> List.of("-DONLINE_JUDGE=1", "-DDOMJUDGE=1");
      default -> List.of();
    };
  }

  public static String withProperties() {
    return Stream.of(values())
        .filter(judge -> !judge.properties().isEmpty())
        .map(OnlineJudge::toString)
        .collect(Collectors.joining(", "));
  }

  /** How its own checker treats white space, where that is known. */
  Comparison.Mode defaultComparison() {
    return switch (this) {
      case DMOJ -> Comparison.Mode.TOKEN_LINES;
      case KATTIS, DOMJUDGE, LIBRARY_CHECKER -> Comparison.Mode.TOKENS;
      default -> Comparison.Mode.LINES;
    };
  }

  /** Whether the word Exception on stderr counts as a crash. */
  public boolean scansStderr() {
    return this == HUSTOJ;
  }

  /** Whether, as it is shipped, it holds the sum over all cases to the time limit. */
  public boolean limitsTotalTime() {
    return this == HUSTOJ;
  }

  public boolean wantsPublicClass() {
    return this == DMOJ;
  }

  @Override
  public String toString() {
    return Values.spelling(this);
  }
}
