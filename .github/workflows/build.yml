name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  AETEXT_IMAGE_URL: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run

  matrix:
    name: Other compilers and libraries
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/test matrix

  package:
    name: Package Linux, Windows and WebAssembly
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/package linux-x64 win32-x64 universal
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/

  windows:
    name: Run on Windows
    needs: package
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - shell: bash
        run: |
          unzip -q aetext-*-win32-x64.zip
          "aetext-$(cat VERSION)-win32-x64/aetext.exe" check --strict examples

  npm:
    name: Run the npm package
    needs: package
    strategy:
      matrix:
        system: [macos-latest, windows-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - shell: bash
        run: |
          npm install --global "./aetext-$(cat VERSION).tgz"
          aetext check --strict examples
          aetext test examples

  macos:
    name: Test and package macOS
    runs-on: macos-latest
    env:
      MACOSX_DEPLOYMENT_TARGET: "13.3"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: brew install ninja && python3 -m pip install pytest
      # A newer compiler's new warnings should not stop a release.
      - run: CI='' scripts/test unit
      - run: CI='' scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
