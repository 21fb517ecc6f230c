import java.io.*;
import java.math.*;
import java.nio.charset.*;
import java.util.*;

public class Main implements Runnable {
  static void solve(FastReader in, FastWriter out) {
    // For example: out.println(in.nextInt() + in.nextInt());
  }

  public static void main(String[] args) {
    new Thread(null, new Main(), "solve", 1 << 28).start(); // Its stack has room for recursion.
  }

  @Override
  public void run() {
    try (FastWriter out = new FastWriter(System.out)) {
      solve(new FastReader(System.in), out);
    } catch (Throwable crash) {
      crash.printStackTrace();
      System.exit(1); // Left uncaught in a thread, a crash would end with exit code 0.
    }
  }
}
