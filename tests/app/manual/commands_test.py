"""Runs the commands that the pages show. docs/contributing.md has the rules."""

import re
import shutil
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path

from pages import FENCED_BLOCK, PAGES, shell, text_of

CALL = re.compile(r"(?<![\w/.-])cubewright-cli ")
READERS_FILES = """
cubewright-cli generate starter -o my.cubedeck --seed 1
cubewright-cli export soma --format xmpuzzle -o theirs.xmpuzzle
echo UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB > states.txt
"""


def commands_of(page: str) -> Iterator[tuple[str, str]]:
    """Each with the output that the page shows, if it does."""
    for block in FENCED_BLOCK.finditer(page):
        if re.search(r'skip="[^"]+"', block["info"]):
            continue
        body = block["body"].replace("\\\n", "")
        for step in re.split(r"^\$ ", body, flags=re.MULTILINE) if block["info"] == "console" else body.splitlines():
            command, _, output = step.partition("\n")
            if CALL.search(command):
                yield command, output.strip()


class CommandsTest(unittest.TestCase):
    def test_commands_are_found_and_skipped_only_with_a_reason(self) -> None:
        page = ("```console\n$ cubewright-cli a\nout\n$ cubewright-cli b \\\n-c\n```\ncubewright-cli prose\n"
                '```sh skip="slow"\ncubewright-cli d\n```\n```sh skip\nls\ncubewright-cli e\n```\n')
        self.assertEqual(list(commands_of(page)),
                         [("cubewright-cli a", "out"), ("cubewright-cli b -c", ""), ("cubewright-cli e", "")])

    def test_every_command_does_what_its_page_says(self) -> None:
        files = Path(self.enterContext(tempfile.TemporaryDirectory()))
        made = shell(READERS_FILES, files)
        self.assertEqual(made.returncode, 0, made.stderr)
        ran = 0
        for page in PAGES:
            with tempfile.TemporaryDirectory() as folder:
                shutil.copytree(files, folder, dirs_exist_ok=True)
                for command, output in commands_of(text_of(page)):
                    ran += 1
                    with self.subTest(page=page.name, command=command):
                        result = shell(command, Path(folder))
                        self.assertEqual(result.returncode, 0, result.stderr)
                        if output:
                            self.assertEqual(result.stdout.strip(), output)
        self.assertGreater(ran, 0)
        print(f"{ran} commands")
