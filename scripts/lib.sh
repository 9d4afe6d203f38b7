# What the scripts share: installing packages, and building. All of it writes to standard error.
# shellcheck shell=bash disable=SC2034

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

program_packages=(g++ cmake make pkg-config libcli11-dev libfmt-dev libgmp-dev libhwy-dev
  libisal-dev liblua5.4-dev libre2-dev libsimdjson-dev libutfcpp-dev libxxhash-dev libzstd-dev
  zlib1g-dev)
test_packages=(libgtest-dev libgmock-dev bsdutils gzip zstd ninja-build parallel python3 time)
bench_packages=(isal libbenchmark-dev python3-numpy)
sanitizer_packages=(clang libclang-rt-dev)
lint_packages=(black clang-format clang-tidy-22 mypy shellcheck)

# One more than the cores, since a job often waits.
jobs=$(($(getconf _NPROCESSORS_ONLN) + 1))

# need PACKAGE...: installs those that are missing, or names them where there is no apt.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -x $root/build/nimsum ]] || echo "This needs what Debian calls: $*" >&2
    return
  fi
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Abbrev}${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "ii $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with apt: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  {
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } >&2 </dev/null
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# configure FOLDER [OPTION...]: prefers Ninja, which compiles a target without waiting for its libraries.
configure() {
  if command -v ninja >/dev/null; then local -x CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  quietly cmake -S "$root" -B "$1" "${@:2}"
}

# compile FOLDER [TARGET...]
compile() {
  local targets=("${@:2}")
  [[ -e $1/nimsum ]] || echo "Building in $1, which takes a few minutes the first time" >&2
  quietly cmake --build "$1" --parallel "$jobs" --target "${targets[@]:-all}"
}
