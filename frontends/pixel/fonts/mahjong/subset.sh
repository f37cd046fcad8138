#!/bin/sh
# Rebuilds the characters on the Mahjong tiles from Noto Serif CJK TC Bold (Debian: fonts-noto-cjk),
# with fontTools.
# Usage: subset.sh [PATH OF NotoSerifCJK-Bold.ttc]
set -eu
source=${1:-/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc}
traditional_chinese=3

pyftsubset "$source" --font-number="$traditional_chinese" \
    --output-file="$(dirname "$0")/NotoSerifCJKtc-Bold.otf" \
    --text=一二三四五六七八九萬東南西北中發梅蘭菊竹春夏秋冬 \
    --layout-features= --no-hinting --desubroutinize --name-IDs='*'
