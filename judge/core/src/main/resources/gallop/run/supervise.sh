#!/usr/bin/env bash
# Usage: supervise.sh RECORD COMMAND...
# Does for one run what Java cannot: gives the command a process group, so that all it starts ends
# with it, and asks the kernel for its CPU time. RunRecord.java reads what is written to RECORD.
record=$1
shift

# These would add to the judge's flags.
unset JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS

# Judges give C++ and Python a large stack. A JVM goes by its own flags.
ulimit -S -s 524288 2>/dev/null || ulimit -S -s hard

# Ctrl-C is for the harness to handle. A signal that is ignored before the fork would stay ignored
# in the command; one that is trapped does not.
trap : INT TERM HUP
set -m
"$@" <&0 &
set +m
trap '' INT TERM HUP

exec </dev/null >/dev/null 2>&1
echo "kill -$!" >>"$record" || kill -KILL -- "-$!"
wait "$!"
status=$?
kill -KILL -- "-$!"
{
  echo times
  times
} >>"$record"
exit "$status"
