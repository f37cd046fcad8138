#!/usr/bin/env python3
"""Rebuilds the dictionaries and the blocklist of wordsearch-core.

Seeds depend on these files, so a release's lists never change: a new list gets a new name.
"""

import re

from wordlists import ROOT, Sources, write_words

DATA = ROOT / "crates/wordsearch-core/data"
LENGTHS = range(4, 10)
BLOCKED_LENGTHS = range(3, 13)
COMMON_LEVEL = 20
LEVEL = 60
# A word is no good in a grid if one of these can be read in it, either way.
GLARING = re.compile("fuck|shit|cunt|nigg|slut|whore|piss|twat|wank|fag|kike|porn|turd")


def main() -> None:
    sources = Sources.from_arguments(__doc__)
    words = {
        word
        for word in sources.words(LEVEL) - sources.unsuitable()
        if len(word) in LENGTHS and not GLARING.search(f"{word} {word[::-1]}")
    }
    common = words & sources.words(COMMON_LEVEL)
    blocked = {word for word in sources.offensive() if len(word) in BLOCKED_LENGTHS}
    write_words(DATA / "english-1/common.txt", common)
    write_words(DATA / "english-1/others.txt", words - common)
    # This one is searched by halves, so it is in plain order.
    lines = "".join(f"{word}\n" for word in sorted(blocked))
    (DATA / "english-1/blocked.txt").write_bytes(lines.encode("ascii"))
    (DATA / "SCOWL-COPYRIGHT").write_text(sources.scowl_notice(), "utf-8")
    (DATA / "CUSS-LICENSE").write_text(sources.cuss_notice(), "utf-8")
    print(f"{len(words)} words, {len(common)} of them common; {len(blocked)} blocked")


if __name__ == "__main__":
    main()
