"""The commands and options of both programs, as their --help gives them."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

PATH_PLACEHOLDERS = {"DECK", "FILE", "OUT", "PATH"}
BUILT_IN_SETS = sorted(path.stem for path in (Path(__file__).parents[2] / "resources/sets").glob("*.cubedeck"))


@dataclass
class Option:
    names: list[str]  # none for a positional argument
    placeholder: str  # empty for a flag
    help: str
    required: bool = False
    repeats: bool = False
    choices: list[str] = field(default_factory=list)

    @property
    def takes_path(self) -> bool:
        return self.placeholder in PATH_PLACEHOLDERS


@dataclass
class Command:
    words: list[str]  # from the program's name on
    summary: str
    positional: Option | None = None
    options: list[Option] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    commands: list["Command"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return " ".join(self.words)

    def walk(self) -> Iterator["Command"]:
        yield self
        for command in self.commands:
            yield from command.walk()


def answer(program: Path, *words: str) -> str:
    """In English, whatever the user's language and settings are."""
    with tempfile.TemporaryDirectory() as home:
        environment = {"LC_ALL": "C.UTF-8", "HOME": home, "XDG_RUNTIME_DIR": home}
        done = subprocess.run([program, *words], env=environment, capture_output=True, encoding="utf-8")
    if done.returncode not in (0, 2):
        raise SystemExit(f"{program} {' '.join(words)} failed: {done.stderr}")
    return done.stdout or done.stderr


def rows(text: str, heading: str) -> list[tuple[str, str]]:
    """The two columns under a heading. A line that is indented further continues the one above."""
    section = re.search(rf"^{heading}:\n((?:  .*\n)+)", text, re.MULTILINE)
    lines = re.split(r"\n(?=  \S)", section[1]) if section else []
    pairs = [[*re.split(r"\s{2,}", line.strip(), maxsplit=1), ""] for line in lines]
    return [(pair[0], " ".join(pair[1].split())) for pair in pairs]


def option_of(spelling: str, help_text: str) -> Option:
    if not help_text:
        raise SystemExit(f"The help's line for {spelling} has no description.")
    words = re.split(r"[ ,]+", spelling)
    values = [word.strip("<>").upper() for word in words if word[0] != "-" and word not in ("REQUIRED", "...")]
    option = Option([word for word in words if word[0] == "-"], "".join(values[:1]), help_text,
                    required="REQUIRED" in words, repeats="..." in words)
    if option.placeholder == "DECK" and not option.names:
        option.choices = BUILT_IN_SETS
    return option


def read_cli(program: Path, *words: str) -> Command:
    text = answer(program, *words, "--help")
    command = Command([program.name, *words], text.splitlines()[0])
    command.options = [option_of(*row) for row in rows(text, "Options")]
    if not command.options:
        raise SystemExit(f"The help of {command.name} lists no options:\n{text}")
    positionals = [option_of(*row) for row in rows(text, "Positionals")]
    if positionals:
        # Any further ones only continue the first, as the moves of `cube apply` do.
        command.positional = positionals[0]
    command.examples = re.findall(rf"^  ({program.name} .*)$", text, re.MULTILINE)
    command.commands = [read_cli(program, *words, name) for name, _ in rows(text, "Subcommands")]

    # An option with choices lists them when it refuses a value. With --help after it, no command runs.
    for option in positionals + command.options:
        if option.placeholder and not option.takes_path:
            refusal = answer(program, *words, *option.names[:1], "?", "--help")
            if listed := re.search(r"is not one of these: (.*)\.$", refusal, re.MULTILINE):
                option.choices = listed[1].split(", ")
    return command


def read_studio(program: Path) -> Command:
    text = answer(program, "--help")
    (deck,) = (option_of(*row) for row in rows(text, "Arguments"))
    return Command([program.name], text.splitlines()[1], deck, [option_of(*row) for row in rows(text, "Options")])
