# shellcheck shell=bash disable=SC2154 # setup.sh sets the variables.
# Builds the WebAssembly module, and the npm package around it.

# shellcheck source=scripts/lib/debian_sources.sh
source scripts/lib/debian_sources.sh

# Sets `emscripten` to the folder of its commands: conda-forge's, or else those on the PATH.
need_emscripten() {
  if need_conda_package emscripten=4.0.9; then
    emscripten=$prefix/bin
  else
    have emcc && emscripten=$(dirname "$(command -v emcc)")
  fi
}

# Writes $build/wasm/aetext.wasm.
compile_wasm() {
  need_commands cmake ninja:ninja-build git
  use_debian_sources "$cache/sources"
  # Only here, as Emscripten brings a Node.js and a Python of its own.
  local -x PATH=$emscripten:$PATH
  configure "$build/wasm" --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DAETEXT_TESTS=OFF "${source_options[@]}"
  compile "$build/wasm" aetext
}

# Lays the npm package out in $build/wasm/package, and sets `npm_package` to its archive.
# shellcheck disable=SC2034 # For the scripts that source this.
build_wasm() {
  need_emscripten || die "Emscripten is not on the PATH, and there is no micromamba to install it with."
  need_node_modules
  compile_wasm
  node server/wasm/build.mjs "$build/wasm/aetext.wasm" "$build/wasm/package"
  npm_package=$build/wasm/$(npm pack --silent --pack-destination "$build/wasm" "$build/wasm/package")
}
