"""Finds the code blocks, code spans and links of README.md and docs/."""
import re
from typing import NamedTuple

from harness import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCE = r"^ *```(?P<language>\w*)\n(?P<code>.*?)^ *```$"
PIECE = re.compile(
    rf"<!-- (?P<note>do|file|console|warns|not run):? *(?P<text>.*?) *-->|{FENCE}|(?P<ticks>``?)(?P<span>[^`].*?)(?P=ticks)",
    re.DOTALL | re.MULTILINE)


class Piece(NamedTuple):
    """`kind` is a block's language, "span" in prose, "cell" for a span that begins a table's row, or "do"."""
    place: str
    kind: str
    text: str
    notes: dict


def pieces(page):
    """In the page's order. Each has the notes that stand just before it."""
    text, notes = page.read_text(), {}
    for found in PIECE.finditer(text):
        before = text[:found.start()]
        place = f"{page.relative_to(ROOT)}:{len((before + '.').splitlines())}"
        if found["note"] == "do":
            yield Piece(place, "do", found["text"], {})
        elif found["note"]:
            notes[found["note"]] = found["text"]
        else:
            if found["span"]:
                kind = "cell" if before.endswith("\n| ") else "span"
                yield Piece(place, kind, " ".join(found["span"].replace("\\|", "|").split()), notes)
            else:
                yield Piece(place, found["language"], found["code"], notes)
            notes = {}


def prose(page):
    return re.sub(FENCE, "", page.read_text(), flags=re.DOTALL | re.MULTILINE)


def links(page):
    return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page)))


def anchors(page):
    """As GitHub makes them from headings."""
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose(page))}
