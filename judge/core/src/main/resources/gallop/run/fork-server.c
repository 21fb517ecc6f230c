/*
 * Is linked into each C or C++ helper, and does nothing unless a ForkServer has started it. Then it
 * holds the program before its first line, and lets a copy of it run for each request.
 * ForkServer.java has the protocol.
 */
#ifdef __linux__
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void limit(int resource, rlim_t most) {
  struct rlimit both = {most, most};
  setrlimit(resource, &both);
}

/* With this priority it runs before the program's own global variables are set up. */
__attribute__((constructor(101))) static void serve(void) {
  if (!getenv("GALLOP_FORK_SERVER")) {
    return;
  }
  for (int seconds = getchar(); seconds != EOF; seconds = getchar()) {
    pid_t copy = fork();
    if (copy == 0) {
      freopen("../in", "r", stdin);
      freopen("../out", "w", stdout);
      freopen("../err", "w", stderr);
      alarm(seconds);
      limit(RLIMIT_CPU, seconds + 1);
      limit(RLIMIT_FSIZE, 256 << 20);
      return;
    }
    int status;
    if (copy < 0 || waitpid(copy, &status, 0) < 0) {
      break;
    }
    putchar(WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status));
    fflush(stdout);
  }
  _exit(0);
}
#endif
