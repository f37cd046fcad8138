#!/usr/bin/env python3
"""Rebuilds the answers and the further guesses of wordguess-core.

Seeds depend on these files, so a release's lists never change: a new list gets a new name.
"""

from wordlists import ROOT, Sources, labelled, write_words

DATA = ROOT / "crates/wordguess-core/data"
LENGTH = 5
ANSWER_LEVEL = 35
STEM_LEVEL = 60
GUESS_LEVEL = 80
# Model-labelled as poor answers. They may still be guessed.
POOR_ANSWERS = """
    cacti elves feted freed genii kneed oases pends radii treed upped uteri
    abler apter awing barer baser coyer dimer direr haler halon huger laxer rawer rifer sager
    slier weest wryer
    dunno gimme gonna kinda lemme multi sorta wanna maria peter roman sally
    booze bowel gayer leper ovary urine vodka
"""
# Favourite first guesses that only SCOWL's rarest level has.
OPENERS = "tarse"
RAREST_LEVEL = 95


def is_inflected(word: str, stems: set[str]) -> bool:
    """Whether the word is a plain plural or past tense."""
    if word.endswith("s") and not word.endswith("ss"):
        bases = {word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"}
    elif word.endswith("ed") and not word.endswith("eed"):
        bases = {word[:-1], word[:-2], word.removesuffix("ied") + "y"}
    else:
        return False
    return bool((bases - {word}) & stems)


def main() -> None:
    sources = Sources.from_arguments(__doc__)
    stems = sources.words(STEM_LEVEL)
    answers = {
        word
        for word in sources.words(ANSWER_LEVEL) - sources.unsuitable()
        if len(word) == LENGTH and not is_inflected(word, stems)
    }
    answers -= set(POOR_ANSWERS.split())
    # A hint may suggest any of these, so the offensive ones are left out too.
    guesses = sources.words(GUESS_LEVEL) - sources.offensive()
    others = {word for word in guesses if len(word) == LENGTH} - answers
    write_words(DATA / "english-1/answers.txt", answers)
    write_words(DATA / "english-1/others.txt", others)
    more = sources.game_words() | set(OPENERS.split()) & sources.words(RAREST_LEVEL)
    more = {word for word in more - sources.offensive() if len(word) == LENGTH}
    others |= more - answers - labelled("offensive-guesses")
    write_words(DATA / "english-2/others.txt", others)
    (DATA / "WORD-LIST-LICENSE").write_text(sources.word_list_notice(), "utf-8")
    (DATA / "SCOWL-COPYRIGHT").write_text(sources.scowl_notice(), "utf-8")
    print(f"{len(answers)} answers, {len(others)} further guesses")


if __name__ == "__main__":
    main()
