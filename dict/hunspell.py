"""Read a Hunspell dictionary and expand its entries into word forms.

This covers the part of the format (see `man 5 hunspell`) that gives the French
dictionary its plain words: UTF-8, two-character flags, NEEDAFFIX, KEEPCASE,
and at most one prefix and one suffix on a stem. Flags on a suffix rule are not
followed, NEEDAFFIX aside: in French they only add elisions (l', d', qu').
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Flags = frozenset[str]


def split_flags(text: str) -> tuple[str, Flags]:
    """Split `chat/S.()` into `chat` and the flags `S.` and `()`."""
    word, _, flags = text.partition("/")
    return word, frozenset(flags[i : i + 2] for i in range(0, len(flags), 2))


@dataclass(frozen=True)
class Entry:
    """A line of the .dic file."""

    headword: str
    flags: Flags
    parts_of_speech: frozenset[str]


def read_entries(path: Path) -> Iterator[Entry]:
    """Yield the entries of a .dic file, whose first line is only a count."""
    for line in path.read_text(encoding="utf-8").splitlines()[1:]:
        head, *fields = line.split()
        tags = (field[3:] for field in fields if field.startswith("po:"))
        yield Entry(*split_flags(head), frozenset(tags))


@dataclass(frozen=True)
class Rule:
    """A PFX or SFX rule of the .aff file."""

    is_prefix: bool
    combines: bool
    strip: str
    add: str
    flags: Flags
    condition: re.Pattern[str]

    @classmethod
    def parse(cls, fields: list[str], combines: bool) -> "Rule":
        """Read `SFX flag strip add[/flags] condition`, where 0 means nothing."""
        kind, _, strip, affix, condition = fields[:5]
        add, flags = split_flags(affix)
        is_prefix = kind == "PFX"
        # A condition has classes and dots, but no ranges: its hyphen is a hyphen.
        pattern = condition.replace("-", r"\-")
        return cls(
            is_prefix=is_prefix,
            combines=combines,
            strip="" if strip == "0" else strip,
            add="" if add == "0" else add,
            flags=flags,
            condition=re.compile(f"^{pattern}" if is_prefix else f"{pattern}$"),
        )

    def fits(self, word: str) -> bool:
        """Tell whether the rule applies to `word`."""
        has_edge = word.startswith if self.is_prefix else word.endswith
        return has_edge(self.strip) and self.condition.search(word) is not None

    def apply(self, word: str) -> str:
        """Return `word`, which the rule must fit, with the affix on."""
        if self.is_prefix:
            return self.add + word.removeprefix(self.strip)
        return word.removesuffix(self.strip) + self.add


class Affixes:
    """The rules and special flags of an .aff file."""

    def __init__(self, path: Path) -> None:
        self._rules: dict[tuple[str, str], list[Rule]] = {}
        combines: dict[tuple[str, str], bool] = {}
        options: dict[str, str] = {}
        for line in path.read_text(encoding="utf-8").splitlines():
            match fields := line.split():
                case ["PFX" | "SFX" as kind, flag, cross_product, *_]:
                    key = (kind, flag)
                    if key in combines:
                        self._rules[key].append(Rule.parse(fields, combines[key]))
                    else:  # The first line of a class is its header.
                        combines[key] = cross_product == "Y"
                        self._rules[key] = []
                case [name, value]:
                    options[name] = value
        if (options.get("SET"), options.get("FLAG")) != ("UTF-8", "long"):
            raise ValueError(f"{path}: expected SET UTF-8 and FLAG long")
        self.keep_case = options.get("KEEPCASE")
        self.forbidden = options.get("FORBIDDENWORD")
        self._need_affix = options.get("NEEDAFFIX")

    def _fitting(self, kind: str, flags: Flags, word: str) -> Iterator[Rule]:
        """Yield the rules of one kind that `flags` name and that fit `word`."""
        for flag in flags:
            for rule in self._rules.get((kind, flag), []):
                if rule.fits(word):
                    yield rule

    def expand(self, entry: Entry) -> Iterator[str]:
        """Yield the forms of `entry`, in no fixed order and with repeats."""
        stem = entry.headword
        if self._need_affix not in entry.flags:
            yield stem
        for suffix in self._fitting("SFX", entry.flags, stem):
            if self._need_affix not in suffix.flags:
                yield suffix.apply(stem)
        for prefix in self._fitting("PFX", entry.flags, stem):
            if "'" in prefix.add:
                continue  # An elision makes two words, not a form of this one.
            if self._need_affix not in prefix.flags:
                yield prefix.apply(stem)
            # A prefix may bring suffixes of its own: `mètre/Um()` owes both
            # `mètres` and `kilomètres` to the flags on the unit prefixes.
            for suffix in self._fitting("SFX", entry.flags | prefix.flags, stem):
                form = suffix.apply(stem)
                if prefix.combines and suffix.combines and prefix.fits(form):
                    yield prefix.apply(form)
