#!/usr/bin/env bash
# Sign dist/Yoten.app and put it in a drag-to-install disk image.
#
# With MACOS_IDENTITY (a Developer ID in the keychain) it is signed for distribution; with APPLE_ID,
# APPLE_TEAM_ID and APPLE_APP_PASSWORD too, it is notarised. Otherwise it is signed ad hoc.
set -euo pipefail
cd "$(dirname "$0")/../.."
app=dist/Yoten.app
version=$(/usr/libexec/PlistBuddy -c 'Print CFBundleShortVersionString' $app/Contents/Info.plist)
image=dist/Yoten-$version-macos.dmg
identity=${MACOS_IDENTITY:-}

.venv/bin/python -m installer.macos.versions $app

if [ -n "$identity" ]; then
    # numba writes machine code as it runs, which the hardened runtime forbids unless entitled.
    sign=(codesign --force --sign "$identity" --timestamp --options runtime
        --entitlements installer/macos/entitlements.plist)
    # Inside out: --deep alone misses libraries that lie in folders of data.
    find $app/Contents -type f \( -name '*.so' -o -name '*.dylib' \) -exec "${sign[@]}" {} +
    "${sign[@]}" --deep $app
else
    codesign --force --deep --sign - $app
fi
codesign --verify --deep --strict $app

contents=$(mktemp -d)
trap 'rm -rf "$contents"' EXIT
ditto $app "$contents/Yoten.app"
ln -s /Applications "$contents/Applications"
hdiutil create -volname Yoten -srcfolder "$contents" -format ULFO -ov "$image"

if [ -n "$identity" ]; then
    codesign --sign "$identity" --timestamp "$image"
    if [ -n "${APPLE_ID:-}" ]; then
        xcrun notarytool submit "$image" --wait \
            --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
        xcrun stapler staple "$image"
    fi
fi
du -m "$image"
