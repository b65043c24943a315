# Builds and self-tests each installer on its own system. A version tag also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python installer/bootstrap.py --only-set-up
      - run: .venv\Scripts\python -m installer.freeze
      - name: Pack the installer and the portable zip
        run: |
          choco install nsis --yes --no-progress
          $env:PATH += ";${env:ProgramFiles(x86)}\NSIS"
          .venv\Scripts\python -m installer.windows.package
      - name: Install, and self-test the installed copy
        run: |
          $folder = "$env:RUNNER_TEMP\分析 ツール\Yoten"
          Start-Process (Get-Item dist\*-setup.exe) -ArgumentList "/S /D=$folder" -Wait
          $env:YOTEN_PARSERS = $env:YOTEN_MODELS = "$env:RUNNER_TEMP\none"
          & "$folder\yoten.exe" self-test
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/Yoten-*
          if-no-files-found: error

  macos:
    runs-on: macos-26
    env:
      MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
      MACOSX_DEPLOYMENT_TARGET: "14.0" # as OLDEST_MACOS in installer/bootstrap.py
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python installer/bootstrap.py --only-set-up
      - name: Take the wheels for the oldest macOS, where pip took this runner's
        run: >
          pipx run uv pip install --python .venv --python-platform aarch64-apple-darwin
          --reinstall --no-deps --requirement installer/requirements.txt
      - run: .venv/bin/python -m installer.freeze
      - name: Load the signing certificate
        if: env.MACOS_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE_BASE64 }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
      - run: installer/macos/package.sh
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Self-test from the read-only disk image
        run: |
          hdiutil attach dist/Yoten-*.dmg -mountpoint "$RUNNER_TEMP/image" -nobrowse
          export YOTEN_PARSERS=$RUNNER_TEMP/none YOTEN_MODELS=$RUNNER_TEMP/none
          "$RUNNER_TEMP/image/Yoten.app/Contents/MacOS/yoten" self-test
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/Yoten-*.dmg
          if-no-files-found: error

  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Test, freeze and self-test
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" bash .ci/run
      - run: tar -czf Yoten-linux.tar.gz -C dist Yoten
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: Yoten-linux.tar.gz
          if-no-files-found: error

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [windows, macos, linux]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" Yoten-* --draft --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
