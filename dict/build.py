#!/usr/bin/env python3
"""Build the SUTOM word lists, accepted/ and secrets/, beside this script."""

import argparse
import csv
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from hunspell import Affixes, Entry, read_entries

HERE = Path(__file__).resolve().parent
LENGTHS = range(6, 10)

# Proper nouns, first names, surnames, misspellings, affixes, Roman numerals.
REJECTED_TAGS = frozenset({"npr", "prn", "patr", "err", "pfx", "sfx", "nbro"})

SECRET_CATEGORIES = frozenset({"NOM", "ADJ", "VER", "ADV"})
MIN_PER_MILLION = 1.0


def open_ligatures(word: str) -> str:
    """Write `œ` and `æ` as two letters each."""
    return word.replace("œ", "oe").replace("æ", "ae")


def fold(word: str) -> str:
    """Remove accents and open ligatures: `cœurs` becomes `coeurs`."""
    letters = unicodedata.normalize("NFD", open_ligatures(word))
    return "".join(c for c in letters if not unicodedata.combining(c))


def playable(words: Iterable[str]) -> set[str]:
    """Fold `words`, and keep those of a playable length made of a-z alone.

    Case is not folded, so capitals drop out along with hyphens and apostrophes.
    """
    return {
        word
        for word in map(fold, words)
        if len(word) in LENGTHS and re.fullmatch("[a-z]+", word)
    }


def is_common_word(entry: Entry, affixes: Affixes) -> bool:
    """Tell an ordinary word from a name, a symbol or a fragment."""
    return (
        entry.headword.islower()
        and entry.flags.isdisjoint({affixes.keep_case, affixes.forbidden})
        and entry.parts_of_speech.isdisjoint(REJECTED_TAGS)
    )


def frequent_lemmas(lexique: Path) -> Iterator[str]:
    """Yield the lemmas, plurals aside, that are frequent in both films and books."""
    with lexique.open(encoding="latin-1", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            frequencies = (row["7_freqlemfilms2"], row["8_freqlemlivres"])
            if (
                row["14_islem"] == "1"
                and row["4_cgram"] in SECRET_CATEGORIES
                and row["6_nombre"] != "p"
                and all(
                    float(frequency.replace(",", ".")) >= MIN_PER_MILLION
                    for frequency in frequencies
                )
            ):
                yield row["1_ortho"]


def read_exclusions(path: Path) -> set[str]:
    """Read one folded word a line; `#` starts a comment."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines if (word := line.partition("#")[0].strip())}


def write_lists(name: str, words: set[str]) -> None:
    """Write one sorted file for each length into the folder `name`."""
    folder = HERE / name
    folder.mkdir(exist_ok=True)
    for length in LENGTHS:
        lines = sorted(f"{word}\n" for word in words if len(word) == length)
        (folder / f"{length}.txt").write_bytes("".join(lines).encode("ascii"))
        print(f"{name}/{length}.txt: {len(lines)}")
    print(f"{name}: {len(words)} in all")


def main() -> None:
    """Read the sources named on the command line and write both lists."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aff", type=Path, help="Hunspell's fr.aff")
    parser.add_argument("dic", type=Path, help="Hunspell's fr.dic")
    parser.add_argument("lexique", type=Path, help="Lexique383.txt, in Latin-1")
    args = parser.parse_args()

    affixes = Affixes(args.aff)
    entries = [e for e in read_entries(args.dic) if is_common_word(e, affixes)]
    accepted = playable(form for e in entries for form in affixes.expand(e))

    # Lexique has no ligatures. Its accents must match the headword's.
    headwords = {open_ligatures(entry.headword) for entry in entries}
    candidates = playable(headwords.intersection(frequent_lemmas(args.lexique)))
    candidates &= accepted

    excluded = read_exclusions(HERE / "excluded.txt")
    if strays := excluded - candidates:
        sys.exit(f"excluded.txt: not a candidate secret: {', '.join(sorted(strays))}")

    write_lists("accepted", accepted)
    write_lists("secrets", candidates - excluded)


if __name__ == "__main__":
    main()
