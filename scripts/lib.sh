# shellcheck shell=bash
# What the scripts share. Sourcing it turns on strict mode and moves to the repository's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Debian's package names. After a colon comes the program that makes the package unnecessary.
build_packages=(g++:c++ cmake:cmake ninja-build:ninja libboost-dev libfmt-dev libtomlplusplus-dev
  libutfcpp-dev libxxhash-dev libsqlite3-dev libcli11-dev libpq-dev libssl-dev libcurl4-openssl-dev
  libspdlog-dev prometheus-cpp-dev libtcmalloc-minimal4 libcsv-dev npm:npm)
test_packages=(python3:python3 libgtest-dev libgmock-dev librapidcheck-dev python3-jsonschema postgresql
  python3-websockets python3-cryptography python3-prometheus-client nginx-light openssl:openssl chromium:chromium
  pkgconf:pkg-config patch:patch)
lint_packages=(git:git clang-format-22:clang-format-22 clang-tidy-22:clang-tidy-22 shellcheck:shellcheck
  shfmt:shfmt black:black flake8:flake8 mypy:mypy)
bench_packages=(redis-server:redis-server postgresql nodejs:node)
oldest_boost=1.81

# Where the compilers and engines go that Debian 12 lacks. Checkouts may share one folder.
toolchains=${COFFER_TOOLCHAINS:-$PWD/build/toolchains}

say() {
  printf '==> %s\n' "$*" >&2
}

# timed COMMAND...: runs it, and says how long it took.
timed() {
  local started=$SECONDS
  "$@"
  say "$* took $((SECONDS - started)) s"
}

has() {
  command -v "$1" >/dev/null
}

cores() {
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# Clang needs this to find the C++ library of the GCC on PATH.
gcc_folder() {
  dirname "$(g++ -print-libgcc-file-name)"
}

# need GROUP: installs what is missing for build, web, test or lint. Each group includes those before it.
# The group bench includes only build.
need() {
  local wanted=("${build_packages[@]}")
  case $1 in
  build | web) ;;
  test) wanted+=("${test_packages[@]}") ;;
  lint) wanted+=("${test_packages[@]}" "${lint_packages[@]}") ;;
  bench) wanted+=("${bench_packages[@]}") ;;
  *) say "need: unknown group $1" && return 2 ;;
  esac
  need_packages "${wanted[@]}"
  if [[ $1 == web || $1 == test || $1 == lint ]] && ! install_npm_packages; then
    say "Going on without the packages of package.json."
  fi
}

# need_packages NAME[:PROGRAM]...: installs those of Debian's packages that are missing.
# When it cannot, it lists them and returns, since CMake may find copies that came another way.
need_packages() {
  local missing=() entry
  for entry in "$@"; do
    is_present "$entry" || missing+=("${entry%:*}")
  done
  if ((${#missing[@]} == 0)); then
    return
  elif ! has apt-get; then
    say "There is no apt here. If a step below fails, install what Debian calls: ${missing[*]}"
  elif ! install_packages "${missing[@]}"; then
    say "Going on with what is installed."
  fi
}

# need_conda NAME PACKAGE...: puts conda-forge's packages in $toolchains/NAME, unless those very ones are there.
need_conda() {
  local prefix=$toolchains/$1
  if [[ -f $prefix/.installed && $(<"$prefix/.installed") == "${*:2}" ]]; then
    return
  fi
  if ! has micromamba; then
    say "This needs micromamba, to fetch from conda-forge: ${*:2}"
    return 1
  fi
  say "Installing in $prefix, from conda-forge: ${*:2}"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "${@:2}" >&2 || return
  echo "${*:2}" >"$prefix/.installed"
}

# build_preset NAME [TARGET...] [-DOPTION=VALUE...]: configures and builds build/NAME.
build_preset() {
  local preset=$1 options=() targets=() argument
  for argument in "${@:2}"; do
    if [[ $argument == -D* ]]; then options+=("$argument"); else targets+=("$argument"); fi
  done
  configure_preset "$preset" ${options[@]+"${options[@]}"}
  say "Building build/$preset"
  cmake --build --preset "$preset" --parallel "$(cores)" --target "${targets[@]:-all}" >&2
}

coffer_version() {
  sed -n 's/^  VERSION //p' CMakeLists.txt
}

# configure_preset NAME [-DOPTION=VALUE...]: prints CMake's output only when it fails.
configure_preset() {
  local output
  if has ccache; then
    export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER-ccache}
  fi
  if ! output=$(cmake --preset "$@" 2>&1); then
    echo "$output" >&2
    return 1
  fi
}

is_present() {
  case $1 in
  *:*) has "${1#*:}" ;;
  libboost-dev) is_recent_boost "$(installed_version 'libboost1.*[0-9]-dev')" ;;
  *) [[ -n $(installed_version "$1") ]] ;;
  esac
}

installed_version() {
  # shellcheck disable=SC2016 # These are dpkg's variables.
  dpkg-query --show --showformat '${db:Status-Status} ${Version}\n' "$1" 2>/dev/null |
    sed -n 's/^installed //p' | tail -n 1
}

is_recent_boost() {
  [[ -n $1 ]] && dpkg --compare-versions "$1" ge "$oldest_boost"
}

# Debian 12's default Boost is too old, but it has a later one under another name.
boost_package() {
  local version
  version=$(apt-cache show --no-all-versions libboost-dev 2>/dev/null | sed -n 's/^Version: //p') || true
  if is_recent_boost "$version"; then
    echo libboost-dev
  else
    echo "libboost$oldest_boost-dev"
  fi
}

# Puts the packages of package.json in node_modules, unless they are there.
install_npm_packages() {
  if cmp -s package-lock.json node_modules/.installed; then
    return
  fi
  say "Installing the packages of package.json in node_modules"
  npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error >&2 &&
    cp package-lock.json node_modules/.installed
}

as_root() {
  if ((EUID == 0)); then "$@"; else has sudo && sudo "$@"; fi
}

install_packages() {
  say "Some packages are missing, so apt-get will run as root to install: $*"
  as_root apt-get update -qq >&2 || true # One unreachable source need not stop the others.
  local packages=("${@/#libboost-dev/$(boost_package)}")
  if as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-remove --no-install-recommends "${packages[@]}" >&2; then
    return
  fi
  say "They could not be installed. Run this as root: apt-get install ${packages[*]}"
  if [[ ${packages[*]} == *libboost* && -n $(installed_version 'libboost1.*[0-9]-dev') ]]; then
    say "That replaces your older Boost headers and what depends on them, which this script never does."
  fi
  return 1
}
