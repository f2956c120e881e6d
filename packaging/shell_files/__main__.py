"""Writes the man pages and the shell completion from the programs' own help, so that they cannot differ from it."""

import argparse
from pathlib import Path

import completion
import man_pages
import usage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path)
    parser.add_argument("studio", type=Path)
    parser.add_argument("date", help="of the release, as YYYY-MM-DD")
    parser.add_argument("share", type=Path, help="the folder to write into")
    arguments = parser.parse_args()

    cli, studio = usage.read_cli(arguments.cli), usage.read_studio(arguments.studio)
    version = usage.answer(arguments.cli, "--version").strip()
    files = {}
    for program, other in (cli, studio), (studio, cli):
        name = program.name
        files[f"man/man1/{name}.1"] = man_pages.page(program, other, version, arguments.date)
        files[f"bash-completion/completions/{name}"] = completion.for_bash(program)
        files[f"zsh/site-functions/_{name}"] = completion.for_zsh(program)
        files[f"fish/vendor_completions.d/{name}.fish"] = completion.for_fish(program)
    for name, text in files.items():
        path = arguments.share / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


main()
