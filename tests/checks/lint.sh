#!/usr/bin/env bash
# Usage: lint.sh BUILD_FOLDER, of a finished unity build. ./run lint prepares one.
set -euo pipefail
build=$1
cd "$(dirname "$0")/../.."

echo "clang-format"
find app models views tests \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-19 --dry-run --Werror

echo "shellcheck"
shellcheck run .ci/run tests/checks/*.sh

# Where long has 32 bits, and in the branches for Windows. Debian's own headers are close enough for that.
echo "MinGW"
headers=/usr/include/$(g++ -print-multiarch)
grep -rlE --include='*.cpp' --exclude='*_test.cpp' 'Q_OS_|MINGW|gmp|mp[zq]_|mpfr' app models views tests |
    xargs -n 1 -P "$(nproc)" x86_64-w64-mingw32-g++-posix -std=c++20 -fsyntax-only -Wall -Wextra -Wconversion -Werror \
        -I. -DTOWER_{VERSION,TEST_DATA}='""' \
        -isystem"$headers"/qt6{,/QtCore,/QtConcurrent,/QtGui,/QtWidgets,/QtSvg,/QtTest} -idirafter "$headers" -idirafter /usr/include

echo "translations"
before=$(cat translations/*.ts)
cmake --build "$build" --target update_translations >/dev/null
if [[ $before != "$(cat translations/*.ts)" ]] || grep -l 'type="unfinished"' translations/*.ts; then
    echo "The catalogues in translations/ were out of date or unfinished. They are now updated; fill them in." >&2
    exit 1
fi

# A folder at a time: each unit parses Qt's headers once, and includes every source of its folder.
# Clang 19 finds deprecations inside libstdc++ 12 itself; the compiler has already checked ours.
echo "clang-tidy"
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" | grep -v -e '_autogen/' -e '/qrc_' -e '_init\.cpp$' |
    sort -u | xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy-19 --quiet --config-file=.clang-tidy -p "$build" \
        --extra-arg=-Wno-deprecated-declarations 2>&1 |
    { grep -v 'warnings\{0,1\} generated' || true; }
echo "lint passed"
