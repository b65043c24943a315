"""Keep the translation files in step with the source.

    python -m installer.translations > missing.toml    # list what is untranslated
    python -m installer.translations missing.toml      # once filled in: merge, prune, compile

Qt's lupdate cannot read `yoten.messages`, so the templates are collected here.
"""

import argparse
import ast
import dataclasses
import json
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import PySide6

from yoten.corpus.documents import Language
from yoten_gui.translation import CONTEXT, LOCALES

ROOT = Path(__file__).parents[1]
SOURCES = (ROOT / "engine", ROOT / "gui")
FOLDER = ROOT / "resources" / "yoten_resources" / "translations"
LANGUAGES = [language for language in LOCALES if language != "en"]

# Which arguments of each call are templates, by position and by name.
_TEMPLATES = {
    "tr": {0: "template"},
    "later": {0: "template"},
    "trn": {1: "singular", 2: "plural"},
    "setting": {1: "label", 2: "help"},
}


@dataclasses.dataclass(frozen=True)
class Use:
    """An expression that the source hands over as a template."""

    file: str
    node: ast.expr
    plural: ast.expr | None = None  # of a singular

    @property
    def template(self) -> str | None:
        return _literal(self.node)


def find_uses(sources: tuple[Path, ...] = SOURCES) -> Iterator[Use]:
    trees = {
        path.relative_to(source).as_posix(): ast.parse(path.read_bytes())
        for source in sources
        for path in sorted(source.rglob("*.py"))
    }
    calls = _TEMPLATES | dict.fromkeys(_input_errors(trees), _TEMPLATES["tr"])
    for file, tree in trees.items():
        found = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
        for call in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
            wanted = calls.get(_name(call.func), {})
            given = {name: call.args[at] for at, name in wanted.items() if at < len(call.args)}
            given |= {
                name: word.value
                for word in call.keywords
                for name in wanted.values()
                if name == word.arg
            }
            for name, node in given.items():
                yield Use(file, node, given.get("plural") if name == "singular" else None)


def templates(sources: tuple[Path, ...] = SOURCES) -> dict[str, Use]:
    """Return each template with its first use."""
    found: dict[str, Use] = {}
    for use in find_uses(sources):
        if use.template:
            found.setdefault(use.template, use)
    return found


def fields_of(template: str) -> set[tuple[str, str | None, str | None]]:
    """Return each field's name, format and conversion."""
    return {part[1:] for part in Formatter().parse(template) if part[1] is not None}  # type: ignore[misc]


def read(language: Language, folder: Path = FOLDER) -> dict[str, str]:
    if not (path := catalogue(language, folder)).exists():
        return {}
    return {
        message.findtext("source", ""): translation
        for message in ElementTree.parse(path).iter("message")
        if (translation := message.findtext("translation"))
    }


def catalogue(language: Language, folder: Path = FOLDER) -> Path:
    return folder / f"yoten_{LOCALES[language]}.ts"


def update(
    wanted: Mapping[str, Use], new: Mapping[str, Mapping[str, str]], folder: Path = FOLDER
) -> None:
    """Merge `new`, drop what the source no longer says, and compile."""
    merged = {language: _merge(language, wanted, new, folder) for language in LANGUAGES}
    for language, translations in merged.items():
        path = catalogue(language, folder)
        _write(path, LOCALES[language], wanted, translations)
        compile_catalogue(path, path.with_suffix(".qm"))


def compile_catalogue(source: Path, target: Path) -> None:
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    subprocess.run([lrelease, "-silent", source, "-qm", target], check=True)


def untranslated(wanted: Mapping[str, Use], folder: Path = FOLDER) -> str:
    """Return a form to fill in, as TOML."""
    known = {language: read(language, folder) for language in LANGUAGES}
    entries = []
    for template, use in wanted.items():
        missing = [
            f'{language} = ""\n' for language in LANGUAGES if template not in known[language]
        ]
        if missing and not _stand_in(use):
            entries.append(f"[{json.dumps(template, ensure_ascii=False)}]  # {use.file}\n")
            entries += missing
    return "".join(entries)


def _merge(
    language: Language,
    wanted: Mapping[str, Use],
    new: Mapping[str, Mapping[str, str]],
    folder: Path,
) -> dict[str, str]:
    known = read(language, folder)
    known |= {template: given[language] for template, given in new.items() if given.get(language)}
    merged = {}
    for template, use in wanted.items():
        if translation := known.get(_stand_in(use) or template):
            if fields_of(translation) != fields_of(template):
                raise ValueError(f"“{translation}” must have the same fields as “{template}”.")
            merged[template] = translation
    return merged


def _stand_in(use: Use) -> str | None:
    """Japanese and Chinese have no plural, so a singular shares its plural's translation."""
    plural = _literal(use.plural)
    return plural if plural and fields_of(plural) == fields_of(use.template or "") else None


def _write(path: Path, locale: str, wanted: Mapping[str, Use], known: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=locale, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for template, use in wanted.items():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "location", filename=use.file)
        ElementTree.SubElement(message, "source").text = template
        state = {} if template in known else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(template)
    for element in context:
        element.tail = "\n"  # a line each, for short diffs
    path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")


def _input_errors(trees: Mapping[str, ast.Module]) -> set[str]:
    """Return the names of `InputError` and of every class that descends from it."""
    classes = [n for tree in trees.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
    names = {"InputError"}
    while more := {c.name for c in classes if names & set(map(_name, c.bases))} - names:
        names |= more
    return names


def _name(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def _literal(node: ast.expr | None) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("filled", nargs="?", type=Path, help="translations to add or correct")
    filled = parser.parse_args().filled
    wanted = templates()
    try:
        update(wanted, tomllib.loads(filled.read_text(encoding="utf-8")) if filled else {})
    except (OSError, ValueError) as error:
        parser.error(str(error))
    form = untranslated(wanted)
    sys.stdout.buffer.write(form.encode())  # TOML is UTF-8, whatever the console uses
    return 1 if form else 0


if __name__ == "__main__":
    sys.exit(main())
