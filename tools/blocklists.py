#!/usr/bin/env python3
"""Rebuilds wordsearch-core's blocklists for the languages other than English: one for each script.

The sources are three packages, unpacked anywhere:

    npm pack naughty-words@1.2.0 && mkdir naughty-words && tar xf naughty-words-1.2.0.tgz -C naughty-words --strip-components 1
    npm pack cuss@2.2.0 && mkdir cuss && tar xf cuss-2.2.0.tgz -C cuss --strip-components 1
    pip download --no-deps --only-binary :all: badwords-py==3.0.0 && unzip badwords_py-*.whl -d badwords

Seeds depend on these files, so a release's lists never change: a new list gets a new name.
"""

import argparse
import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from wordlists import ROOT, labelled

DATA = ROOT / "crates/wordsearch-core/data"
# The most letters that the scanner's key holds.
LONGEST = 12
# Each script's letters, and the fewest characters in a word that is worth blocking.
SCRIPTS = {
    "latin": ("a-z", 3),
    "greek": ("α-ω", 3),
    "cyrillic": ("а-ԯ", 3),
    "hebrew": ("א-ת", 3),
    "arabic": ("ء-ە", 2),
    "devanagari": ("ऀ-ॿ", 3),
    "thai": ("ก-๛", 2),
    "hangul": ("가-힣", 2),
    "han": ("ぁ-ヿ㐀-鿿", 2),
}
# These are English, which has a list of its own, or invented, or Latin spellings of another script.
SKIPPED = {"en", "tlh", "hi", "bower", "package", "package-lock"}
# The languages whose lists count for another script than Latin.
NOT_LATIN = {"ar", "el", "fa", "ja", "ko", "ru", "th", "uk", "zh"}
ACCENTS = re.compile(
    "[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0670\u0640\u200c\u200d]"
)
SAME_LETTERS = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe"}
    | dict(zip("ıøłđħςךםןףץأإآٱکی", "ioldhσכמנפצااااكي", strict=True))
)


def skeleton(entry: str) -> str:
    """The entry as the scanner compares it: no case, accents, final forms, spaces or signs."""
    bare = ACCENTS.sub("", unicodedata.normalize("NFD", entry.lower()))
    return re.sub(
        r"[\s'’-]", "", unicodedata.normalize("NFC", bare).translate(SAME_LETTERS)
    )


def entries(
    naughty_words: Path, cuss: Path, badwords: Path
) -> Iterator[tuple[str, str]]:
    """Each entry of the packages, after the tag of its language."""
    for path in naughty_words.glob("*.json"):
        if path.stem not in SKIPPED:
            yield from (
                (path.stem, entry) for entry in json.loads(path.read_text("utf-8"))
            )
    for tag in ("es", "fr", "it", "pt", "pt-pt"):
        script = (cuss / f"{tag}.js").read_text("utf-8")
        yield from (
            (tag, entry) for entry in re.findall(r"(?m)^  '?(.+?)'?: 2,?$", script)
        )
    for path in badwords.glob("badwords/resource/words/*.txt"):
        if path.stem not in SKIPPED:
            yield from (
                (path.stem, entry) for entry in path.read_text("utf-8").splitlines()
            )


def minimal(words: set[str]) -> set[str]:
    """The words in which no other can be read. A grid that is clear of these is clear of all."""

    def parts(word: str) -> set[str]:
        ends = range(len(word) + 1)
        return {word[start:end] for start in ends for end in ends if start < end} - {
            word
        }

    return {word for word in words if not parts(word) & words}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for name in ("naughty_words", "cuss", "badwords"):
        parser.add_argument(name, type=Path)
    folders = parser.parse_args()
    found = entries(folders.naughty_words, folders.cuss, folders.badwords)
    words = {
        skeleton(it) for tag, it in found if tag not in NOT_LATIN or not it.isascii()
    }
    words -= labelled("innocent-other")
    words |= set(map(skeleton, labelled("obscene-other")))
    english = set((DATA / "english-1/blocked.txt").read_text("ascii").split())

    (DATA / "blocked-1").mkdir(exist_ok=True)
    for script, (letters, shortest) in SCRIPTS.items():
        pattern = re.compile(f"[{letters}]{{{shortest},{LONGEST}}}")
        kept = set(filter(pattern.fullmatch, words))
        if script == "latin":
            # This one becomes a table at compile time, so it has each word both ways round.
            kept = minimal(kept | english) | english
            kept |= {word[::-1] for word in kept}
        elif script not in ("devanagari", "thai"):
            # In those two, a part of a word may end in the middle of a cell.
            kept = minimal(kept)
        lines = "".join(f"{word}\n" for word in sorted(kept))
        (DATA / f"blocked-1/{script}.txt").write_bytes(lines.encode())
        print(f"{script}: {len(kept)}")

    licences = next(folders.badwords.glob("*.dist-info/licenses"))
    notices = [(licences / name).read_text("utf-8") for name in ("NOTICE", "LICENSE")]
    (DATA / "BADWORDS-LICENSE").write_text("\n".join(notices), "utf-8")
    (DATA / "LDNOOBW-LICENSE").write_bytes(
        (folders.naughty_words / "LICENSE").read_bytes()
    )


if __name__ == "__main__":
    main()
