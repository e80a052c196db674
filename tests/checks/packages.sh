#!/usr/bin/env bash
# Usage: packages.sh BUILD_FOLDER. Makes both packages, installs each outside the checkout, and runs both programs.
set -euo pipefail
scratch=$(mktemp -d "${TMPDIR:-/tmp}/tower packages.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "$*" >&2
    exit 1
}

check_copyright() {
    local file=$1/share/doc/tower-companion/copyright wanted holders bundled
    for wanted in '^Format: .*/copyright-format/1.0/$' '^License: GPL-3$' '(nlohmann_json) [0-9]' 'github.com/nlohmann/json' \
        'Permission is hereby granted'; do
        grep -q "$wanted" "$file" || fail "$file lacks $wanted"
    done
    grep -q 'GNU GENERAL PUBLIC LICENSE' "${file%/*}/LICENSE"
    holders=$(grep -rh SPDX-FileCopyrightText /usr/include/nlohmann | sed -E 's/.*: [0-9 -]+//; s/ <.*//' | sort -u)
    while read -r wanted; do
        grep -qF "$wanted" "$file" || fail "$file does not name $wanted, who holds a copyright in nlohmann_json."
    done <<<"$holders"
    bundled=$(find "$1" -name '*.so' -o -name '*.so.*' -o -name '*.[ot]tf')
    [[ -z $bundled ]] || fail "$file says that no library or font is bundled, but there is $bundled"
}

cpack --config "$1/CPackConfig.cmake" -G 'TGZ;DEB' -B . >/dev/null
version=$(dpkg-deb --field tower-companion_*.deb Version)

mkdir tarball
tar -xzf tower-companion-*.tar.gz -C tarball --strip-components 1
# Under a root of its own, which leaves the system alone. That root has none of the dependencies; see below.
mkdir -p deb/var/lib/dpkg/{info,updates}
PATH=$PATH:/usr/sbin:/sbin dpkg --root="$scratch/deb" --log=dpkg.log --force-not-root --force-depends \
    --install tower-companion_*.deb
for prefix in tarball deb/usr; do
    [[ $("$prefix/bin/tower-calc" eval 'triangle(4)') == 11 ]]
    "$prefix/bin/tower-companion" --pane space --language de --screenshot "$prefix/pane.png"
    desktop-file-validate "$prefix/share/applications/tower-companion.desktop"
    grep -q 'wiki\\-check' "$prefix/share/man/man1/tower-calc.1"
    grep -q 'screenshot' "$prefix/share/man/man1/tower-companion.1"
    ls "$prefix/pane.png" "$prefix"/share/metainfo/*.metainfo.xml "$prefix"/share/icons/hicolor/scalable/apps/*.svg
    grep -q "<release version=\"$version\"" "$prefix"/share/metainfo/*.metainfo.xml ||
        fail "The AppStream data has no release $version."
    check_copyright "$prefix"
done

# Each library that the programs name must come from a package that the .deb depends on.
depends=", $(dpkg-deb --field tower-companion_*.deb Depends)"
for library in $(objdump -p deb/usr/bin/* | awk '$1 == "NEEDED" {print $2}' | sort -u); do
    package=$(dpkg-query --search "*/$(g++ -print-multiarch)/$library" | sed -n '1s/:.*//p')
    [[ $depends == *", $package"* ]] || fail "$library is in $package, which is not among$depends"
done
