name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run
      - run: TOWER_PRESET=ci ./run package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/ci/*.deb
          if-no-files-found: error

  sanitize:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      LANG: C.UTF-8
    steps:
      - uses: actions/checkout@v7
      - run: ./run sanitize models

  windows:
    runs-on: windows-2022
    outputs:
      zip: ${{ steps.upload.outputs.artifact-id }}
    env:
      WIDGET_TESTS: ^(views|app/window)/
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
            nlohmann-json:p zlib:p md4c:p gmp:p mpfr:p
      - run: cmake --preset windows && cmake --build build/windows
      - name: Test all but the widgets
        run: ctest --test-dir build/windows --output-on-failure --no-tests=error --exclude-regex "$WIDGET_TESTS"
      - run: cpack --config build/windows/CPackConfig.cmake -B build/windows
      - name: Run the unpacked ZIP without MSYS2
        shell: pwsh
        run: |
          Expand-Archive (Get-Item build/windows/*.zip) unpacked
          Set-Location (Get-Item unpacked/*)
          $env:PATH = "$env:SystemRoot\System32"
          if ((./tower-calc.exe eval "6*7") -ne "42") { exit 1 }
          (Start-Process ./tower-companion.exe "--screenshot pane.png" -PassThru) | Wait-Process -Timeout 60
          if (-not (Test-Path pane.png)) { exit 1 }
      - uses: actions/upload-artifact@v7
        id: upload
        with:
          name: windows
          path: build/windows/*.zip
          if-no-files-found: error
      # Any of these can depend on the measures of the system's font, so they fail the job only once the ZIP is out.
      - name: Test the widgets
        timeout-minutes: 30
        run: ctest --test-dir build/windows --output-on-failure --no-tests=error --tests-regex "$WIDGET_TESTS"

  release:
    # Of Windows this needs only the ZIP. The widgets' tests must still pass on Linux.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux.result == 'success' && needs.windows.outputs.zip }}
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./*.zip ./*.deb
