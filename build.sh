#!/usr/bin/env bash
# The one entry point of a checkout. It builds the harness when its sources have changed, and then
# hands over to it. './build.sh --help' lists the commands.

fail() {
  echo "build.sh: $1" >&2
  exit 2
}

script=${BASH_SOURCE[0]}
while [ -L "$script" ]; do
  target=$(readlink "$script")
  [[ $target == /* ]] && script=$target || script=$(dirname "$script")/$target
done
[[ $script == */* ]] || script=./$script
root=$(CDPATH='' cd "${script%/*}" && pwd)
out=$root/judge/target
kit=$out/quick/kit

need_maven() {
  hash mvn 2>/dev/null || fail "no Maven found; install Maven 3.6.3 or later to build Gallop"
}

maven() {
  # Maven would take the java on PATH, which may be older than the compiler.
  local home=${JAVA_HOME:-}
  if [ -z "$home" ] || [ ! -x "$home/bin/javac" ]; then
    hash javac 2>/dev/null || fail "no JDK found; install one, 17 or later, and put its javac on PATH"
    home=$(javac -J-XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
  fi
  "$home/bin/javac" --release 17 -version >/dev/null 2>&1 ||
    fail "the JDK in $home is older than 17; install a newer one, or point JAVA_HOME at one"
  (cd "$root" && JAVA_HOME=$home mvn -B -Dstyle.color=never "$@")
}

quietly() {
  local log
  log=$(maven -q -Dquick -pl judge/cli -am "$@" </dev/null 2>&1) || { echo "$log" >&2 && exit 2; }
}

is_built() {
  local built=
  [ -f "$out/quick/sources" ] && read -r built <"$out/quick/sources"
  [ "$built" = "$sources" ] && [ -f "$kit/lib/gallop.jar" ]
}

# Of two calls at once, one builds and the other waits. A link is made in one step, with its text.
lock() {
  mkdir -p "$out" 2>/dev/null
  [ -w "$out" ] ||
    fail "$root: cannot be written, so Gallop cannot be built; work in a copy"
  local owner failures=0
  until ln -s "$$" "$out/lock" 2>/dev/null; do
    if owner=$(readlink "$out/lock"); then
      kill -0 "$owner" 2>/dev/null || rm -f "$out/lock"
    elif ((++failures > 5)); then
      fail "$out: cannot be written; free some disk space"
    fi
    sleep 0.2
  done
  trap 'rm -f "$out/lock"' EXIT
}

build() {
  local inputs=(pom.xml judge/pom.xml judge/{core,spec,search,submit,cli}/{pom.xml,src/main}
    library/src/main library/examples) touched
  # Ages are quick to compare, and settle most calls. Only content decides on a build.
  [ -f "$out/quick/sources" ] && [ -f "$out/quick/begun" ] && [ -f "$kit/lib/gallop.jar" ] &&
    touched=$(cd "$root" && exec find "${inputs[@]}" -cnewer "$out/quick/begun") &&
    [ -z "$touched" ] && return
  sources=$(cd "$root" && find "${inputs[@]}" -type f -exec cksum {} + | cksum)
  if is_built; then
    touch "$out/quick/begun" 2>/dev/null
    return
  fi
  lock
  if ! is_built; then
    need_maven
    echo "Building Gallop; this happens only when its sources have changed." >&2
    rm -rf "$out/quick" "$root"/judge/*/target/quick && mkdir "$out/quick" && : >"$out/quick/begun"
    quietly package
    echo "$sources" >"$out/quick/sources"
  fi
  rm -f "$out/lock"
  trap - EXIT
}

verify() {
  need_maven
  if hash shellcheck 2>/dev/null; then
    (cd "$root" && shellcheck build.sh .ci/run judge/cli/src/main/kit/gallop \
      judge/core/src/main/resources/gallop/run/*.sh) || exit 1
  elif [ -n "${CI:-}" ]; then
    fail "no ShellCheck found; install it"
  else
    echo "build.sh: ShellCheck is not installed, so the shell scripts are NOT checked." >&2
  fi
  if [[ ${1:-} =~ ^(core|spec|search|submit|cli|library)$ ]]; then
    # Maven would also test the modules that this one needs, so it is told which classes to run.
    local tests
    tests=$(cd "$root" && find judge library -path "*$1/src/test/java/*Test.java" | sed 's|.*/java/||')
    set -- -pl ":gallop-$1" -am -Dtest="${tests//$'\n'/,}" \
      -Dsurefire.failIfNoSpecifiedTests=false "${@:2}"
  fi
  maven verify --threads 2 "$@"
}

# Scripts read the one path on stdout.
package() {
  local name
  name=$("$kit/bin/gallop" --version) || exit 2
  need_maven
  quietly package -Darchives.phase=package
  echo "Made the archive. A zip for Windows is beside it, in $out." >&2
  echo "$out/${name/ /-}.tar.gz"
}

# Runs one of the checkout's own programs. They drive the harness from outside, as a user does.
tool() {
  local bin=${JAVA_HOME:+$JAVA_HOME/bin/}
  "${bin}javac" -encoding UTF-8 -d "$out/tools" "$root"/judge/cli/src/test/java/gallop/bench/*.java &&
    exec "${bin}java" -cp "$out/tools" "gallop.bench.$1" "$root" "${@:2}"
}

if [[ ${1:-} =~ ^(verify|package|pictures)$ && ${2:-} =~ ^(-h|--help)$ ]]; then
  echo "verify    Run the kit's tests, linters and type checks. Options go to Maven.
          'verify MODULE' runs only the tests of core, spec, search, submit, cli or library.
package   Make gallop-VERSION.tar.gz, and print its path; and a zip for Windows.
pictures  Draw docs/board.svg from the output of Main.java.

Example: ./build.sh $1"
  exit
fi

if [ "${1:-}" = verify ]; then
  verify "${@:2}"
  exit
fi

build
case ${1:-} in
package) package ;;
bench)
  # A peer in C++ may recurse deeply, and a judge gives it the stack for that.
  [[ $* != *--peer* ]] || ulimit -s hard
  tool Bench "${@:2}"
  ;;
pictures) tool Pictures ;;
*)
  # shellcheck source=judge/cli/src/main/kit/gallop
  . "$kit/bin/gallop" "$@"
  ;;
esac
