"""What Finder needs to know of Yoten.app."""

from installer.bootstrap import OLDEST_MACOS

_PROJECT_TYPE = "app.yoten.project"


def info_plist(icon: str) -> dict[str, object]:
    return {
        "CFBundleExecutable": "yoten-gui",
        "CFBundleLocalizations": ["en", "ja", "zh-Hans"],
        "LSApplicationCategoryType": "public.app-category.productivity",
        "LSBackgroundOnly": False,
        "LSMinimumSystemVersion": f"{OLDEST_MACOS}.0",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Yoten project",
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": icon,
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_PROJECT_TYPE],
            },
            {
                # So that documents can be dropped on the Dock icon.
                "CFBundleTypeName": "Documents",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "None",
                "LSItemContentTypes": ["public.data", "public.folder"],
            },
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _PROJECT_TYPE,
                "UTTypeDescription": "Yoten project",
                "UTTypeConformsTo": ["public.data", "public.database"],
                "UTTypeTagSpecification": {"public.filename-extension": ["yoten"]},
            }
        ],
    }
