; A per-user installer: it needs no administrator rights. package.py gives the definitions.
; Silent: Yoten-…-setup.exe /S [/D=C:\a folder]   (/D comes last, with no quotation marks)

!ifdef NSIS_WIN32_MAKENSIS
  Unicode true ; the Windows build of NSIS has no 64-bit stubs
!else
  Target amd64-unicode ; 64-bit Wine runs no 32-bit program
!endif

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Yoten"
!define PROJECT_CLASS "Yoten.Project"

Name "Yoten"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Yoten"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma ; far smaller than zlib, but it takes half an hour to pack
SetCompressorDictSize 128 ; reaches from one program back to the other, which is nearly the same

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\yoten-gui.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese

LangString CloseFirst ${LANG_ENGLISH} "Yoten is running. Close it, then try again."
LangString CloseFirst ${LANG_JAPANESE} "Yoten が実行中です。終了してから、もう一度お試しください。"
LangString CloseFirst ${LANG_SIMPCHINESE} "Yoten 正在运行。请先关闭，然后重试。"
LangString ProjectType ${LANG_ENGLISH} "Yoten project"
LangString ProjectType ${LANG_JAPANESE} "Yoten プロジェクト"
LangString ProjectType ${LANG_SIMPCHINESE} "Yoten 项目"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Yoten"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Yoten installer"
VIAddVersionKey /LANG=0 LegalCopyright "The Yoten developers. MIT licence."

; A running program cannot be opened for writing. Going on would leave half of two versions.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RefreshIcons
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro WaitUntilClosed "yoten-gui.exe"
  !insertmacro WaitUntilClosed "yoten.exe"
  ; An upgrade: only the old uninstaller knows which files the old version had.
  ${If} ${FileExists} "$INSTDIR\uninstall-yoten.exe"
    ExecWait '"$INSTDIR\uninstall-yoten.exe" /S _?=$INSTDIR'
  ${EndIf}

  ; Sudachi's dictionary opens with a copy of UniDic's matrix. Side by side, they are packed once.
  SetOutPath "$INSTDIR\_internal\unidic_lite\dicdir"
  File "${FOLDER}\_internal\unidic_lite\dicdir\matrix.bin"
  SetOutPath "$INSTDIR\_internal\sudachidict_core\resources"
  File "${FOLDER}\_internal\sudachidict_core\resources\system.dic"
  SetOutPath "$INSTDIR"
  File /r /x matrix.bin /x system.dic "${FOLDER}\*"
  WriteUninstaller "$INSTDIR\uninstall-yoten.exe"
  CreateShortcut "$SMPROGRAMS\Yoten.lnk" "$INSTDIR\yoten-gui.exe"

  WriteRegStr HKCU "Software\Classes\.yoten" "" "${PROJECT_CLASS}"
  WriteRegStr HKCU "Software\Classes\${PROJECT_CLASS}" "" "$(ProjectType)"
  WriteRegStr HKCU "Software\Classes\${PROJECT_CLASS}\DefaultIcon" "" "$INSTDIR\yoten-gui.exe,0"
  WriteRegStr HKCU "Software\Classes\${PROJECT_CLASS}\shell\open\command" "" '"$INSTDIR\yoten-gui.exe" "%1"'

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Yoten"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\yoten-gui.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Yoten developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-yoten.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-yoten.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  !insertmacro RefreshIcons
SectionEnd

; Projects and settings are the user's, and stay.
Section Uninstall
  !insertmacro WaitUntilClosed "yoten-gui.exe"
  !insertmacro WaitUntilClosed "yoten.exe"
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall-yoten.exe"
  RMDir "$INSTDIR"

  ; A later install into another folder has taken these over.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Yoten.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "Software\Classes\${PROJECT_CLASS}"
    ReadRegStr $0 HKCU "Software\Classes\.yoten" ""
    ${If} $0 == "${PROJECT_CLASS}"
      DeleteRegKey HKCU "Software\Classes\.yoten"
    ${EndIf}
    !insertmacro RefreshIcons
  ${EndIf}
SectionEnd
