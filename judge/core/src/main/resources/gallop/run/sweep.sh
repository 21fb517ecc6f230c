#!/usr/bin/env bash
# Usage: sweep.sh SCRATCH_FOLDER
# Waits for the end of its input, which comes however the harness ends, kill -9 included. Then it
# ends every run that is on record or listed in that input, and removes the folder.
end_runs() {
  for record in "$1"/*.run; do
    while read -r key target; do
      [ "$key" = kill ] && kill -KILL -- "$target"
    done <"$record"
  done
}

sweep() {
  while read -r pid _; do
    echo "kill $pid" >"$1/listed-$pid.run"
  done
  # First, or a JVM that is starting would miss its files, and say so on the user's terminal.
  end_runs "$1"
  # After the move a run that is just starting cannot write its record, and ends itself.
  mv "$1" "$1.ended" || return
  end_runs "$1.ended"
  rm -rf "$1.ended" || { sleep 1 && chmod -R u+rwx "$1.ended" && rm -rf "$1.ended"; }
}

trap '' INT TERM HUP
# A process group of its own outlives a signal to the harness's whole group.
set -m
sweep "$1" <&0 &
set +m
wait
