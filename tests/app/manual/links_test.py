"""Every link of the manual and the README leads somewhere, and every page and picture is led to."""

import re
import unittest
from pathlib import Path

from pages import DOCS, FENCED_BLOCK, PAGES, ROOT, text_of


def prose_of(page: Path) -> str:
    return FENCED_BLOCK.sub("", text_of(page))


def anchors_of(page: Path) -> list[str]:
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]


def links_of(page: Path) -> list[tuple[Path, str]]:
    """Each file with its anchor, and none on the web."""
    links = re.findall(r'(?:\]\(|(?:src|href)=")([^)"]+)', re.sub(r"`[^`]*`", "", prose_of(page)))
    parts = [link.partition("#") for link in links if "://" not in link]
    return [((page.parent / name).resolve() if name else page, anchor) for name, _, anchor in parts]


class LinksTest(unittest.TestCase):
    def test_links_lead_somewhere(self) -> None:
        for page in PAGES:
            for target, anchor in links_of(page):
                with self.subTest(page=str(page.relative_to(ROOT)), target=target.name, anchor=anchor):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertEqual(anchors_of(target).count(anchor), 1)

    def test_the_contents_list_every_page(self) -> None:
        contents = DOCS / "README.md"
        self.assertEqual(set(DOCS.glob("*.md")) - {target for target, _ in links_of(contents)}, {contents})

    def test_every_picture_is_shown(self) -> None:
        shown = {target for page in PAGES for target, _ in links_of(page)}
        self.assertEqual(set(DOCS.glob("images/*")) - shown, set())

    def test_f1_leads_to_headings_that_exist(self) -> None:
        sources = "".join(text_of(path) for top in ("widgets", "app") for path in (ROOT / top).rglob("*.cpp"))
        topics = re.findall(r'"([\w-]+\.md)#?([\w-]*)"', sources)
        self.assertTrue(topics)
        for page, anchor in topics:
            self.assertIn(anchor, ["", *anchors_of(DOCS / page)], page)
