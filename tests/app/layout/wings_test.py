"""No include goes against the arrows of docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
CORE: dict[str, set[str]] = {
    "base": set(), "puzzle": {"base"}, "deck": {"base", "puzzle"}, "game": {"base", "puzzle", "deck"},
    "publish": {"base", "puzzle", "deck"}, "twisty": {"base"}}
# A page may show what is printed.
SHOWS_PRINT = {"puzzle", "deck", "game"}


def is_allowed(layer: str, wing: str, header: str) -> bool:
    if ".." in header or header.split("/")[0] not in CORE:
        return False
    other = header.split("/")[0]
    if not (ROOT / "core" / header).exists():
        return layer == "widgets" and (ROOT / layer / header).exists() and other in CORE[wing] | {wing}
    drawn = {"deck", "publish"} if layer == "widgets" and wing in SHOWS_PRINT else set()
    return other in CORE[wing] | {wing} | drawn


class WingsTest(unittest.TestCase):
    def test_every_layer_has_the_same_wings(self) -> None:
        for layer, others in (("core", ""), ("widgets", ""), ("tests", "app data support tools")):
            folders = {path.name for path in (ROOT / layer).iterdir() if path.is_dir()}
            self.assertEqual(folders, {*CORE, *others.split()})

    def test_includes_follow_the_arrows(self) -> None:
        includes = [(path.relative_to(ROOT), header) for layer in ("core", "widgets")
                    for path in (ROOT / layer).rglob("*") if path.suffix in (".h", ".cpp")
                    for header in re.findall(r'#include "(.+)"', path.read_text(encoding="utf-8"))]
        self.assertGreater(len(includes), 1000)
        self.assertEqual([f"{path}: {header}" for path, header in includes
                          if not is_allowed(path.parts[0], path.parts[1], header)], [])

    def test_an_include_against_them_is_noticed(self) -> None:
        for case in (("core", "twisty", "deck/model/deck.h"), ("core", "base", "puzzle/geometry/cell.h"),
                     ("core", "publish", "game/rules/deal.h"), ("core", "base", "base/controls/look.h"),
                     ("widgets", "twisty", "puzzle/viewport/scene.h"), ("widgets", "deck", "game/play/play_page.h"),
                     ("core", "deck", "deck/../game/rules/deal.h"), ("widgets", "base", "window/main_window.h")):
            self.assertFalse(is_allowed(*case), case)
