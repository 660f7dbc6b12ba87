# shellcheck shell=bash
# The libraries' sources for a cross build, from the distribution that also supplies them for the native one.

# Takes a folder, and runs apt-get or apt-cache on source lists of its own there, leaving the system's alone.
private_apt() {
  "$2" -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/parts" -o "Dir::State::Lists=$1/lists" \
    -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)" "${@:3}"
}

prepare_source_lists() {
  local apt=$1 list
  mkdir -p "$apt/parts" "$apt/lists/partial"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [ ! -f "$list" ] || sed -E 's/^deb /deb-src /; s/^Types: deb$/Types: deb-src/' "$list" >"$apt/parts/${list##*/}"
  done
  # An added repository may have no sources, which does no harm.
  private_apt "$apt" apt-get -qq update || true
}

# Takes the newest version that the mirror has the source of.
unpack_source() {
  local apt=$1 package=$2 folder=$3 version
  for version in $(private_apt "$apt" apt-cache showsrc --only-source "$package" | sed -n 's/^Version: //p' | sort -urV); do
    if (cd "$apt" && private_apt "$apt" apt-get -qq source --download-only --only-source "$package=$version"); then
      dpkg-source -q --no-copy --no-check -x "$apt/${package}_${version#*:}.dsc" "$folder"
      return
    fi
  done
  return 1
}

# Takes a folder to keep them in, and sets `source_options` to the CMake options that use them.
# What is not to be had this way is left for CMake to fetch.
use_debian_sources() {
  local folder=$1 entry name listed=
  source_options=(-DAETEXT_FETCH_ALL=ON)
  have apt-get || return 0
  need_commands dpkg-source:dpkg-dev
  for entry in CLI11:cli11 FMT:fmtlib JSON:nlohmann-json3 LIBUV:libuv1 MBEDTLS:mbedtls SPDLOG:spdlog STB:libstb ZLIB:zlib; do
    name=${entry%:*}
    if [ ! -d "$folder/$name" ]; then
      [ -n "$listed" ] || prepare_source_lists "$folder/apt"
      listed=1
      unpack_source "$folder/apt" "${entry#*:}" "$folder/$name" || continue
    fi
    source_options+=("-DFETCHCONTENT_SOURCE_DIR_$name=$folder/$name")
  done
  # All of utfcpp is in its headers, and not every mirror has its source package.
  if need_packages libutfcpp-dev; then
    mkdir -p "$folder/UTF8/source"
    # With their times, or the next build would compile everything that includes them again.
    cp -Rp /usr/include/utf8cpp/. "$folder/UTF8/source"
    source_options+=("-DFETCHCONTENT_SOURCE_DIR_UTF8=$folder/UTF8")
  fi
}
