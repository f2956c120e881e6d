"""A program's man page."""

import textwrap

from usage import Command, Option

DESCRIPTIONS = {
    "cubewright": "Draw pieces and targets in 3D, see at once how many ways they fit, and print a proven, fair card "
                  "deck at true scale. Play its cards on screen, or scramble and solve a 3×3×3 cube. "
                  "F1 opens the manual.",
    "cubewright-cli": "Does the studio's jobs from a terminal or a script, and needs no display. "
                      "Each command has its own --help.",
}
EXIT_STATUS = {"0": "Done.", "1": "The answer is no.", "2": "Bad input, or a file that cannot be used."}
FILES = {
    "~/.cache/cubewright/tables": "The cube solvers' tables. They are made again when they are missing.",
    "~/.config/Cubewright": "The studio's settings.",
    "~/.local/share/Cubewright": "Playtests, the cube's history, and copies of unsaved decks.",
}


def escaped(text: str) -> str:
    special = {"\\": r"\e", "-": r"\-", "'": r"\(aq", "~": r"\(ti", '"': r"\(dq"}
    roff = "".join(special.get(letter, letter if letter.isascii() else rf"\[u{ord(letter):04X}]") for letter in text)
    return r"\&" + roff if roff.startswith(".") else roff


def prose(text: str) -> list[str]:
    return [escaped(line) for line in textwrap.wrap(text, 60, break_on_hyphens=False)]


def entry(term: str, text: str) -> list[str]:
    return [".TP", term, *prose(text)]


def spelling(option: Option, names: list[str]) -> str:
    value = rf"\fI{option.placeholder}\fR{'...' if option.repeats else ''}" if option.placeholder else ""
    return (", ".join(rf"\fB{escaped(name)}\fR" for name in names) + " " + value).strip()


def synopsis(command: Command) -> list[str]:
    parts = [rf"\fB{escaped(command.name)}\fR"] + [r"\fICOMMAND\fR"] * bool(command.commands)
    if command.positional:
        value = spelling(command.positional, [])
        parts.append(value if command.positional.required else f"[{value}]")
    parts += [spelling(option, option.names[:1]) for option in command.options if option.required]
    return [*parts, r"[\fIOPTIONS\fR]"]


def entries(options: list[Option]) -> list[str]:
    return [line for option in options for line in entry(spelling(option, option.names), option.help)]


def own_options(command: Command, shared: list[Option]) -> list[str]:
    return entries([option for option in [command.positional, *command.options] if option and option not in shared])


def commands_section(program: Command) -> list[str]:
    commands = [command for command in program.walk() if not command.commands]
    shared = [option for option in commands[0].options if all(option in command.options for command in commands)]
    lines = [".PP", "Every command takes these:", *entries([each for each in shared if each not in program.options])]
    lines.append(".SH COMMANDS")
    for command in commands:
        lines += [f".SS {' '.join(command.words[1:])}", *synopsis(command), ".PP", *prose(command.summary)]
        lines += own_options(command, shared)
        lines += [".PP", "Examples:", ".RS 4", ".nf", *map(escaped, command.examples), ".fi", ".RE"]
    lines.append(".SH EXIT STATUS")
    return lines + [line for status, meaning in EXIT_STATUS.items() for line in entry(status, meaning)]


def page(program: Command, other: Command, version: str, date: str) -> str:
    summary = program.summary[0].lower() + program.summary[1:].rstrip(".")
    lines = [f'.TH {program.name.upper()} 1 {date} "{version}" "User Commands"', ".nh", ".ad l",
             ".SH NAME", rf"{escaped(program.name)} \-", *prose(summary),
             ".SH SYNOPSIS", *synopsis(program),
             ".SH DESCRIPTION", *prose(DESCRIPTIONS[program.name]),
             ".SH OPTIONS", *own_options(program, [])]
    if program.commands:
        lines += commands_section(program)
    lines.append(".SH FILES")
    for path, purpose in FILES.items():
        lines += entry(rf"\fI{escaped(path)}\fR", purpose)
    lines += [".SH SEE ALSO", f".BR {escaped(other.name)} (1)", ".PP",
              *prose("The manual and the licences are in share/doc/cubewright, under the installation's prefix.")]
    return "\n".join(lines) + "\n"
