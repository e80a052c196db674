#!/usr/bin/env bash
# Usage: packages.sh BUILD_FOLDER. Makes both packages, installs each outside the checkout, and runs both programs.
set -euo pipefail
scratch=$(mktemp -d "${TMPDIR:-/tmp}/tower packages.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cpack --config "$1/CPackConfig.cmake" -G 'TGZ;DEB' -B . >/dev/null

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
done

# Each library that the programs name must come from a package that the .deb depends on.
depends=", $(dpkg-deb --field tower-companion_*.deb Depends)"
for library in $(objdump -p deb/usr/bin/* | awk '$1 == "NEEDED" {print $2}' | sort -u); do
    package=$(dpkg-query --search "*/$(g++ -print-multiarch)/$library" | sed -n '1s/:.*//p')
    [[ $depends == *", $package"* ]] || {
        echo "$library is in $package, which is not among$depends" >&2
        exit 1
    }
done
