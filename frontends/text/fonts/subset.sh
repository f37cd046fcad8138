#!/bin/sh
# Rebuilds the embedded fonts from DejaVu Sans (Debian: fonts-dejavu-core), with fontTools.
# Usage: subset.sh [FOLDER WITH DejaVuSans*.ttf]
set -eu
source=${1:-/usr/share/fonts/truetype/dejavu}
here=$(dirname "$0")

latin=20-7E,A0-36F,1E00-1EFF,2C60-2C7F
greek=370-3FF,1F00-1FFF
cyrillic=400-52F
signs=2000-206F,20AC,2116,2122,2190-2199,2212,2605,2713,2717

for font in DejaVuSans DejaVuSans-Bold; do
    pyftsubset "$source/$font.ttf" --output-file="$here/$font.ttf" \
        --unicodes="$latin,$greek,$cyrillic,$signs" \
        --layout-features=ccmp,kern,mark,mkmk --no-hinting --drop-tables+=MATH --name-IDs='*'
done
