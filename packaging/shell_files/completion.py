"""A program's completion for bash, zsh and fish."""

import re
from shlex import quote

from usage import Command, Option

NOTE = "# Made from the program's --help."


def function_of(command: Command) -> str:
    return "_" + re.sub(r"\W", "_", command.name)


def bash_offer(words: list[str], paths: bool) -> str:
    return f"words={quote(' '.join(words))}" + " paths=1" * paths


def for_bash(program: Command) -> str:
    """Three tables: the word before wants a value, an option is begun, or neither."""
    values, options, others = [], [], []
    for command in program.walk():
        for option in command.options:
            if option.placeholder:
                patterns = " | ".join(quote(f"{command.name} {name}") for name in option.names)
                values.append(f"{patterns}) {bash_offer(option.choices, option.takes_path)} ;;")
        names = [name for option in command.options for name in option.names]
        options.append(f"{quote(command.name + ' -')}*) {bash_offer(names, False)} ;;")
        if command.commands:
            offer = bash_offer([each.words[-1] for each in command.commands], False)
        elif command.positional:
            offer = bash_offer(command.positional.choices, command.positional.takes_path)
        else:
            offer = bash_offer(names, False)
        others.append(f"{quote(command.name)}) {offer} ;;")
    commands = "|".join(command.name for command in program.walk())
    line = "\n    "
    return f"""{NOTE}
{function_of(program)}() {{
    local typed=$2 before=$3 command={program.name} word words=unknown paths=
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        [[ {quote(f"|{commands}|")} == *"|$command $word|"* ]] && command+=" $word"
    done
    # Bash splits --option=value into three words.
    [[ $before == = ]] && before=${{COMP_WORDS[COMP_CWORD - 2]}}

    case "$command $before" in
    {line.join(values)}
    esac
    [[ $words == unknown ]] && case "$command $typed" in
    {line.join(options)}
    esac
    [[ $words == unknown ]] && case $command in
    {line.join(others)}
    esac

    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
    if [[ $paths ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$typed")
    fi
}}
complete -F {function_of(program)} {program.name}
"""


def zsh_value(option: Option) -> str:
    choices = f"({' '.join(option.choices)})" if option.choices else " "
    if option.takes_path and option.choices:
        return f':{option.placeholder}:{{_alternative "sets:set:{choices}" files:file:_files}}'
    return f":{option.placeholder}:{'_files' if option.takes_path else choices}"


def zsh_function(command: Command) -> str:
    specs = []
    for option in command.options:
        text = re.sub(r"([][:\\])", r"\\\1", option.help)
        value = zsh_value(option) if option.placeholder else ""
        specs += [f"{'*' * option.repeats}{name}[{text}]{value}" for name in option.names]
    if command.positional:
        specs.append("1" + zsh_value(command.positional))
    body = []
    if command.commands:
        body += ["if ((CURRENT > 2)); then", "    shift words", "    ((CURRENT--))", "    case $words[1] in"]
        body += [f"    {each.words[-1]}) {function_of(each)}_words ;;" for each in command.commands]
        body += ["    esac", "    return", "fi"]
        described = " ".join(rf"{each.words[-1]}\:{quote(each.summary)}" for each in command.commands)
        specs.append(f"1:command:(({described}))")
    body.append(" \\\n        ".join(["_arguments", *map(quote, specs)]))
    return "\n    ".join([f"{function_of(command)}_words() {{", *body]) + "\n}\n"


def for_zsh(program: Command) -> str:
    functions = "\n".join(map(zsh_function, program.walk()))
    return f"#compdef {program.name}\n{NOTE}\n\n{functions}\n{function_of(program)}_words\n"


def fish_quote(text: str) -> str:
    return "'" + re.sub(r"(['\\])", r"\\\1", text) + "'"


def fish_value(option: Option) -> list[str]:
    return ["-F"] * option.takes_path + [f"-a {fish_quote(' '.join(option.choices))}"] * bool(option.choices)


def for_fish(program: Command) -> str:
    commands = " ".join(fish_quote(command.name) for command in program.walk())
    is_at = f"_{function_of(program)}_is_at"
    lines = [f"""{NOTE}
function {is_at}
    set -l command {program.name}
    for word in (commandline -opc)[2..]
        contains -- "$command $word" {commands}; and set command "$command $word"
    end
    test "$command" = "$argv"
end

complete -c {program.name} -f"""]
    for command in program.walk():
        offers = [[f"-a {each.words[-1]} -d {fish_quote(each.summary)}"] for each in command.commands]
        if command.positional:
            offers.append(fish_value(command.positional))
        for option in command.options:
            names = [f"-l {name[2:]}" if name.startswith("--") else f"-s {name[1:]}" for name in option.names]
            value = ["-r" if option.takes_path else "-x", *fish_value(option)] if option.placeholder else []
            offers.append([*names, *value, f"-d {fish_quote(option.help)}"])
        start = f"complete -c {program.name} -n '{is_at} {command.name}'"
        lines += [" ".join([start, *offer]) for offer in offers if offer]
    return "\n".join(lines) + "\n"
