#!/bin/sh
# Rebuilds the embedded fonts with fontTools, from Debian's fonts-dejavu-core and fonts-noto-core.
# Usage: subset.sh [FOLDER WITH dejavu/ AND noto/]
set -eu
source=${1:-/usr/share/fonts/truetype}
here=$(dirname "$0")

latin=20-7E,A0-36F,1E00-1EFF,2C60-2C7F
greek=370-3FF,1F00-1FFF
cyrillic=400-52F
signs=2000-206F,20AC,2116,2122,2190-2199,2212,2605,2713,2717

for font in DejaVuSans DejaVuSans-Bold; do
    pyftsubset "$source/dejavu/$font.ttf" --output-file="$here/$font.ttf" \
        --unicodes="$latin,$greek,$cyrillic,$signs" \
        --layout-features=ccmp,kern,mark,mkmk --no-hinting --drop-tables+=MATH --name-IDs='*'
done

for script in Hebrew:591-5F4,FB1D-FB4F Arabic:600-6FF Devanagari:900-97F; do
    for weight in Regular Bold; do
        font=NotoSans${script%:*}-$weight.ttf
        pyftsubset "$source/noto/$font" --output-file="$here/$font" \
            --unicodes="20,200C,200D,25CC,${script#*:}" --no-hinting --name-IDs='*'
    done
done
