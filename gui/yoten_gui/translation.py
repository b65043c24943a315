"""The interface language: the system's, unless the user has chosen one."""

from functools import cache
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QSettings, QTranslator

from yoten.corpus.face import Language
from yoten.messages import set_translator

CONTEXT = "yoten"
LOCALES: dict[Language, str] = {"en": "en", "ja": "ja", "zh": "zh_CN"}
# Each in its own words, so that it can be found from any other.
OWN_NAMES: dict[Language, str] = {"en": "English", "ja": "日本語", "zh": "简体中文"}

_SETTING = "interface/language"

_current: Language = "en"
_installed: list[QTranslator] = []


def current() -> Language:
    return _current


def chosen() -> Language | None:
    """Return the user's choice, or None if it is to follow the system."""
    saved = QSettings().value(_SETTING)
    return next((language for language in LOCALES if language == saved), None)


def choose(language: Language | None) -> None:
    QSettings().setValue(_SETTING, language or "")


def wanted() -> Language:
    """Return the user's choice, else the first of the system's languages that we speak."""
    spoken = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return chosen() or next((ours for code in spoken for ours in LOCALES if ours == code), "en")


def install(language: Language) -> None:
    """Put whatever is made from now on into `language`: Qt's dialogs and the engine's words too."""
    global _current
    _current = language
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    folders = {
        "qtbase": QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
        "yoten": str(files("yoten_resources") / "translations"),
    }
    for name, folder in folders.items():
        translator = QTranslator()
        if translator.load(f"{name}_{LOCALES[language]}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    set_translator(cache(lambda template: QCoreApplication.translate(CONTEXT, template)))
