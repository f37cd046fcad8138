#!/bin/sh
# Rebuilds the embedded fonts from Inter (Debian: fonts-inter), with fontTools.
# Usage: subset.sh [FOLDER WITH Inter-*.otf]
set -eu
source=${1:-/usr/share/fonts/opentype/inter}
here=$(dirname "$0")

latin=20-7E,A0-17F,218-21B,1E9E
greek=384-3CE
cyrillic=400-45F,490-491
signs=2013-2014,2018-201E,2022,2026,20AC,2190-2193,2212,2713,2717

for weight in Medium Bold; do
    pyftsubset "$source/Inter-$weight.otf" --output-file="$here/Inter-$weight.otf" \
        --unicodes="$latin,$greek,$cyrillic,$signs" \
        --layout-features= --no-hinting --notdef-outline --name-IDs='*'
done
