package gallop.problem;

import java.util.List;

/** How each known judge starts a JVM, and what it allows Java beyond the stated limits. */
public enum OnlineJudge {
  PLAIN,
  HUSTOJ,
  KATTIS,
  DMOJ,
  CODEFORCES;

  public long timeAllowedMs(long limitMs) {
    return this == HUSTOJ ? limitMs + 2000 : limitMs;
  }

  public long heapAllowedKb(long limitKb) {
    return this == HUSTOJ ? limitKb + 64 * 1024 : limitKb;
  }

  public List<String> jvmFlags(long limitKb) {
    String heap = heapAllowedKb(limitKb) + "k";
    return switch (this) {
      // A small young generation lets one array take most of the limit.
      case PLAIN -> List.of("-XX:+UseSerialGC", "-XX:NewRatio=9", "-Xmx" + heap);
      case HUSTOJ -> List.of("-Xmx" + heap);
      case KATTIS -> List.of("-XX:+UseSerialGC", "-Xss64m", "-Xms" + heap, "-Xmx" + heap);
      case DMOJ -> List.of("-XX:+UseSerialGC", "-Xss128m", "-Xmx" + heap);
      case CODEFORCES ->
          List.of(
              "-XX:+UseSerialGC",
              "-XX:TieredStopAtLevel=1",
              "-XX:NewRatio=5",
              "-Xms8M",
              "-Xmx" + heap,
              "-Xss64M",
              "-DONLINE_JUDGE=true");
    };
  }
}
