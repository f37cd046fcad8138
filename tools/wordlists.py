"""Reads the sources of the embedded word lists, and says which words to leave out.

The sources are three packages, unpacked anywhere:

    apt-get download scowl=2020.12.07-2 && dpkg -x scowl_*.deb scowl
    npm pack cuss@2.2.0 && mkdir cuss && tar xf cuss-2.2.0.tgz -C cuss --strip-components 1
    npm pack word-list@4.1.0 && mkdir word-list && tar xf word-list-4.1.0.tgz -C word-list --strip-components 1
"""

import argparse
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LABELS = ROOT / "tools/labels"
WIDEST_LEVEL = 80
PLAIN_WORD = re.compile("[a-z]+")
ENDINGS = "ed er ers est ing ings y ier iest ily iness ies ied ish".split()


def labelled(name: str) -> set[str]:
    """The words of a file in `tools/labels`."""
    text = (LABELS / f"{name}.txt").read_text("utf-8")
    return set(re.sub("#.*", "", text).split())


def inflections(word: str) -> set[str]:
    """The word's regular forms, among many that do not exist."""
    stems = {word, word + word[-1]}
    if word[-1] in "ey":
        stems.add(word[:-1])
    forms = {stem + ending for stem in stems for ending in ENDINGS}
    return forms | {word + ending for ending in ("s", "es", "ly", "ness")}


def write_words(path: Path, words: Iterable[str]) -> None:
    """Writes one word a line: shorter words first, and those of one length in order."""
    path.parent.mkdir(parents=True, exist_ok=True)
    ordered = sorted(words, key=lambda word: (len(word), word))
    path.write_bytes("".join(f"{word}\n" for word in ordered).encode("ascii"))


@dataclass(frozen=True)
class Sources:
    """The folders of the unpacked packages."""

    scowl: Path
    cuss: Path
    word_list: Path

    @classmethod
    def from_arguments(cls, description: str | None) -> "Sources":
        parser = argparse.ArgumentParser(
            description=description,
            epilog=__doc__,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        parser.add_argument("scowl", type=Path, help="Debian's scowl, unpacked")
        parser.add_argument("cuss", type=Path, help="npm's cuss, unpacked")
        parser.add_argument("word_list", type=Path, help="npm's word-list, unpacked")
        arguments = parser.parse_args()
        sources = cls(arguments.scowl, arguments.cuss, arguments.word_list)
        for path in (
            sources.scowl / "usr/share/dict/scowl",
            sources.cuss / "index.js",
            sources.word_list / "words.txt",
        ):
            if not path.exists():
                parser.error(f"{path} does not exist")
        return sources

    def words(self, level: int) -> set[str]:
        """SCOWL's English and American words of a to z, up to this level of rarity."""
        words: set[str] = set()
        for spelling in ("english", "american"):
            for path in self.scowl.glob(f"usr/share/dict/scowl/{spelling}-words.*"):
                if int(path.suffix[1:]) <= level:
                    words.update(path.read_text("latin-1").splitlines())
        return set(filter(PLAIN_WORD.fullmatch, words))

    def game_words(self) -> set[str]:
        """The words that the game Letterpress allows."""
        words = (self.word_list / "words.txt").read_text("utf-8").split()
        return set(filter(PLAIN_WORD.fullmatch, words))

    def offensive(self) -> set[str]:
        """Slurs and obscenities, with their inflected forms."""
        return self._with_forms(self._rated(2) | labelled("offensive"))

    def unsuitable(self) -> set[str]:
        """The offensive words, and others that a family's puzzle should not ask for."""
        milder = self._with_forms(self._rated(1) | labelled("unsuitable"))
        return self.offensive() | milder

    def scowl_notice(self) -> str:
        return (self.scowl / "usr/share/doc/scowl/copyright").read_text("utf-8")

    def cuss_notice(self) -> str:
        return (self.cuss / "license").read_text("utf-8")

    def word_list_notice(self) -> str:
        return (self.word_list / "license").read_text("utf-8")

    def _rated(self, rating: int) -> set[str]:
        """The entries of a to z that cuss rates so, from 0 (usually innocent) to 2."""
        script = (self.cuss / "index.js").read_text("utf-8")
        entries = re.findall(rf"^  '?([a-z ]+)'?: {rating},?$", script, re.MULTILINE)
        return {entry.replace(" ", "") for entry in entries}

    def _with_forms(self, words: set[str]) -> set[str]:
        innocent, known = labelled("innocent"), self.words(WIDEST_LEVEL)
        words = words - innocent
        # A misspelling such as "pric" has no forms, or "priced" would be one.
        stems = words & (known | labelled("offensive"))
        forms = {form for word in stems if len(word) > 2 for form in inflections(word)}
        return words | (forms & known) - innocent
