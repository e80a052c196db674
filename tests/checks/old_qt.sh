#!/usr/bin/env bash
# On a made-up Ubuntu 22.04, ./run must name the cause, and neither ask for a password nor install.
set -euo pipefail
mocks=$(mktemp -d)
trap 'rm -rf "$mocks"' EXIT
mock() { printf '#!/bin/sh\n%s\n' "$2" >"$mocks/$1" && chmod +x "$mocks/$1"; }
mock dpkg-query true
mock apt-cache 'echo "qt6-base-dev | 6.2.4+dfsg-2ubuntu1 | jammy/universe"'
mock apt-get 'echo INSTALLING; exit 1'
mock sudo 'echo INSTALLING; exit 1'

said=$(PATH=$mocks:$PATH "$(dirname "$0")/../../run" calc eval 1 2>&1) && exit 1
echo "$said"
[[ $said == *"offers 6.2.4"*"Ubuntu 24.04"* && $said != *INSTALLING* ]]
