# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. Sourcing it moves to the project's root.
#
#   AETEXT_BUILD  the build folder (default: build)
#   AETEXT_CACHE  where editors and linters are kept (default: ~/.cache/aetext)

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
root=$PWD
build=${AETEXT_BUILD:-$root/build}
cache=${AETEXT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/aetext}
jobs=$(getconf _NPROCESSORS_ONLN)

heading() { printf '\n== %s (%d:%02d)\n' "$1" $((SECONDS / 60)) $((SECONDS % 60)); }
have() { command -v "$1" >/dev/null; }

die() {
  echo "error: $*" >&2
  exit 1
}

# Under CI nothing may be left out.
skip() {
  [ -z "${CI:-}" ] || die "$*"
  printf '\n!! SKIPPED: %s\n\n' "$*" >&2
}

# Installs Debian packages. Where it cannot, it says which, and fails.
install_packages() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  if have apt-get && have "${as_root[0]}"; then
    echo "Installing $*" >&2
    [ -n "${package_lists_fresh:-}" ] || "${as_root[@]}" apt-get -qq update >&2 || true
    package_lists_fresh=1
    "${as_root[@]}" apt-get -qq install -y --no-install-recommends "$@" >/dev/null && return
  fi
  echo "Please install these Debian packages, or what your system calls them: $*" >&2
  return 1
}

# Each argument is COMMAND, or COMMAND:PACKAGE where the two differ.
need_commands() {
  local entry missing=()
  for entry; do
    have "${entry%%:*}" || missing+=("${entry#*:}")
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

need_packages() {
  local package missing=()
  for package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

need_compiler() {
  need_commands c++:g++ cmake ninja:ninja-build git
  have dpkg-query || return 0
  need_packages nlohmann-json3-dev libuv1-dev libspdlog-dev libfmt-dev libcli11-dev libminizip-dev zlib1g-dev \
    libmbedtls-dev libstb-dev libutfcpp-dev catch2 || echo "CMake will fetch the libraries that are missing." >&2
}

need_sanitizers() {
  need_commands clang++-16:clang-16 ld.lld-16:lld-16
  ! have dpkg-query || need_packages libclang-rt-16-dev
}

need_node_modules() {
  need_commands node:nodejs npm
  node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' ||
    die "Node.js $(node --version) is too old. Please install version 18 or later."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
}

# Debian's pytest serves only Debian's own Python, which need not be the first on the PATH.
run_pytest() {
  local python=python3
  if ! "$python" -c 'import pytest' 2>/dev/null; then
    python=/usr/bin/python3
    "$python" -c 'import pytest' 2>/dev/null || install_packages python3-pytest
  fi
  "$python" -m pytest -q -ra "$@"
}

# Takes NAME=VERSION, or a name for a set and then its packages. Installs from conda-forge, and sets `prefix` to
# where. Fails where there is no micromamba.
need_conda_package() {
  prefix=$cache/${1/=/-}
  [ $# = 1 ] || shift
  [ ! -e "$prefix/.complete" ] || return 0
  have micromamba || return 1
  echo "Installing $* into $prefix" >&2
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null &&
    touch "$prefix/.complete"
}

# Takes COMMAND and NAME=VERSION, and sets `tool` to that build of the command, or else to the one on the PATH.
# shellcheck disable=SC2034 # For the scripts that source this.
need_conda_tool() {
  if need_conda_package "$2"; then
    tool=$prefix/bin/$1
  elif ! tool=$(command -v "$1"); then
    skip "$1 is not on the PATH, and there is no micromamba to install it with."
    return 1
  fi
}

# Takes a build folder and options for CMake.
configure() {
  local folder=$1 options=(--log-level=WARNING -Wno-deprecated --no-warn-unused-cli)
  shift
  if [ ! -e "$folder/CMakeCache.txt" ]; then
    options+=(-G Ninja)
    ! have ccache || options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  [ -z "${CI:-}" ] || options+=(-DAETEXT_WERROR=ON)
  cmake -S "$root" -B "$folder" "${options[@]}" "$@" >/dev/null
}

# Clang's tools touch much fresh memory, which is cheaper in large pages.
with_large_pages() { GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"; }

# Takes a build folder and targets.
compile() { with_large_pages cmake --build "$1" --parallel "$jobs" --target "${@:2}"; }

# Takes a build folder and options for CTest.
run_ctest() { ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"; }

build_server() {
  need_compiler
  configure "$build"
  compile "$build" aetext
}

build_extension() {
  need_node_modules
  node vscode-extension/build.mjs --server "$build/aetext" --out "$build/extension" --vsix "$build/aetext.vsix"
}
