"""What Explorer shows under a program's Properties, Details."""

from packaging.version import Version
from PyInstaller.utils.win32 import versioninfo

import yoten

_ENGLISH, _UNICODE = 0x0409, 1200


def version_details(program: str) -> object:
    numbers = (*Version(yoten.__version__).release, 0)
    details = {
        "CompanyName": "The Yoten developers",
        "FileDescription": "Yoten" if program == "yoten-gui" else "Yoten command",
        "FileVersion": yoten.__version__,
        "LegalCopyright": "The Yoten developers. MIT licence.",
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Yoten",
        "ProductVersion": yoten.__version__,
    }
    strings = [versioninfo.StringStruct(*entry) for entry in details.items()]
    table = versioninfo.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)
    return versioninfo.VSVersionInfo(
        ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            versioninfo.StringFileInfo([table]),
            versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
