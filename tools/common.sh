# What tools/play, tools/test, tools/lint and .ci/run share: the Debian packages, installing them, and building.
# These functions write to standard error only, and read no standard input.

ROOT=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
JOBS=$(getconf _NPROCESSORS_ONLN)

PLAY_PACKAGES=(gcc libc6-dev cmake ninja-build pkgconf libphysfs-dev libyaml-dev libjansson-dev libexpat1-dev
  zlib1g-dev libzstd-dev libcsv-dev libxxhash-dev liblua5.4-dev libchipmunk-dev libsdl2-dev libsdl2-image-dev
  libsdl2-ttf-dev libvorbis-dev libminizip-dev libmimalloc-dev fonts-dejavu-core fonts-nanum)
TEST_PACKAGES=("${PLAY_PACKAGES[@]}" libcmocka-dev python3 python3-jsonschema python3-yaml xvfb xauth xdotool dpkg-dev file)
LINT_PACKAGES=("${TEST_PACKAGES[@]}" clang-format clang-tidy lua-check ca-certificates)

say() {
  printf 'tobi: %s\n' "$@" >&2
}

fail() {
  say "$@"
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

# install_packages PACKAGE...: installs those that are missing. Without apt it only notes them, for `build`.
install_packages() {
  if ! has apt-get || ! has dpkg-query; then
    UNCHECKED=$*
    return
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status}:${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed:$package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  say "installing these packages, which takes root: ${missing[*]}"
  local by_hand="as root, run: apt-get update && apt-get install ${missing[*]}"
  if [[ $(id -u) != 0 ]]; then
    has sudo || fail "there is no sudo here; $by_hand"
    as_root=(sudo)
  fi
  # One stale source fails the update, though the packages may well come from another.
  "${as_root[@]}" sh -c 'apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"' sh "${missing[@]}" \
    >&2 </dev/null || fail "the packages were not installed; $by_hand"
}

# configure FOLDER [-DOPTION=VALUE]...: runs CMake, unless the folder is already set up with these options.
configure() {
  local folder=$ROOT/$1 option ready=true log
  shift
  [[ -f $folder/build.ninja || -f $folder/Makefile ]] || ready=false
  for option; do
    grep -qsx "${option:2}" "$folder/CMakeCache.txt" || ready=false
  done
  if $ready; then return; fi
  if has ninja; then local -x CMAKE_GENERATOR=Ninja; fi
  if log=$(cmake -S "$ROOT" -B "$folder" "$@" 2>&1 </dev/null); then return; fi
  printf '%s\n' "$log" >&2
  [[ -z ${UNCHECKED-} ]] || say "install your system's counterparts of these Debian packages: $UNCHECKED"
  fail "the build could not be set up"
}

# build FOLDER TARGET: builds what changed. It shows progress on a terminal, and otherwise only a failure.
build() {
  local command=(cmake --build "$ROOT/$1" --target "$2" --parallel "$JOBS") log
  if [[ -t 2 ]]; then
    "${command[@]}" >&2 </dev/null || fail "the build failed"
  elif ! log=$("${command[@]}" 2>&1 </dev/null); then
    printf '%s\n' "$log" >&2
    fail "the build failed"
  fi
}
