; The Windows installer. `packaging/windows` defines VERSION, OUT and FILES, a folder, and
; lists the commands that delete those files in FILES.nsh.
; It installs for one user, so it needs no administrator.

Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wuzi"

Name "Wuzi"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Wuzi"
InstallDirRegKey HKCU "${UNINSTALL}" "InstallLocation"
BrandingText "Wuzi ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Wuzi"
VIAddVersionKey /LANG=0 "FileDescription" "Wuzi Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "© 2026 The Wuzi authors"

!define MUI_ICON "../resources/desktop/wuzi.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wuzi.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME GAME GAMES_STAY STILL_RUNNING
    !insertmacro MUI_LANGUAGE "${NAME}"
    LangString Game ${LANG_${NAME}} "${GAME}"
    LangString GamesStay ${LANG_${NAME}} "${GAMES_STAY}"
    LangString StillRunning ${LANG_${NAME}} "${STILL_RUNNING}"
!macroend
!insertmacro Language English "Wuzi game" \
    "Wuzi will be removed. Your games, statistics and settings stay." "Wuzi is running. Close it first."
!insertmacro Language SimpChinese "五子棋谱" \
    "即将卸载五子。你的棋谱、战绩和设置都会保留。" "五子正在运行，请先关闭。"
!insertmacro Language TradChinese "五子棋譜" \
    "即將解除安裝五子。你的棋譜、戰績和設定都會保留。" "五子正在執行，請先關閉。"
!insertmacro Language Japanese "Wuzi の棋譜" \
    "Wuzi を削除します。棋譜、成績、設定は残ります。" "Wuzi が実行中です。先に終了してください。"
!insertmacro Language Russian "Партия Wuzi" \
    "Wuzi будет удалена. Ваши партии, статистика и настройки останутся." "Wuzi запущена. Сначала закройте её."

!macro ForEachProgram MACRO
    !insertmacro ${MACRO} wuzi.exe
    !insertmacro ${MACRO} wuzi-cli.exe
    !insertmacro ${MACRO} pbrain-wuzi.exe
!macroend

; A program that runs cannot be deleted.
!macro DeleteProgram FILE
    ${Do}
        Delete "$INSTDIR\${FILE}"
        ${IfNot} ${FileExists} "$INSTDIR\${FILE}"
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; Wuzi is offered under "Open with" for all of these. It becomes the default only where there is
; none, and never for .lib, which is also a compiler's.
!macro ForEachFileType MACRO
    !insertmacro ${MACRO} .wuzi default
    !insertmacro ${MACRO} .wzq default
    !insertmacro ${MACRO} .psq default
    !insertmacro ${MACRO} .rif default
    !insertmacro ${MACRO} .sgf default
    !insertmacro ${MACRO} .lib offered
!macroend

!macro AddFileType EXTENSION ROLE
    !if ${ROLE} == default
        WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Wuzi.Game" ""
        ReadRegStr $0 HKCR "${EXTENSION}" ""
        ${If} $0 == ""
            WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "Wuzi.Game"
        ${EndIf}
    !endif
    WriteRegStr HKCU "${CLASSES}\Applications\wuzi.exe\SupportedTypes" "${EXTENSION}" ""
!macroend

!macro RemoveFileType EXTENSION ROLE
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Wuzi.Game"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
    ${If} $0 == "Wuzi.Game"
        DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
        DeleteRegKey /ifempty HKCU "${CLASSES}\${EXTENSION}"
    ${EndIf}
!macroend

Section
    !insertmacro ForEachProgram DeleteProgram
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Wuzi.lnk" "$INSTDIR\wuzi.exe"

    WriteRegStr HKCU "${CLASSES}\Wuzi.Game" "" "$(Game)"
    WriteRegStr HKCU "${CLASSES}\Wuzi.Game\DefaultIcon" "" "$INSTDIR\wuzi.exe,0"
    WriteRegStr HKCU "${CLASSES}\Wuzi.Game\shell\open\command" "" '"$INSTDIR\wuzi.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\Applications\wuzi.exe\shell\open\command" "" '"$INSTDIR\wuzi.exe" "%1"'
    !insertmacro ForEachFileType AddFileType
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Wuzi"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\wuzi.exe"
    WriteRegStr HKCU "${UNINSTALL}" "Publisher" "The Wuzi authors"
    WriteRegStr HKCU "${UNINSTALL}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
SectionEnd

; Only what was installed is deleted, by name: the user may have saved games in the same folder.
Section Uninstall
    !insertmacro ForEachProgram DeleteProgram
    Delete "$INSTDIR\uninstall.exe"
    !include "${FILES}.nsh"
    Delete "$SMPROGRAMS\Wuzi.lnk"

    !insertmacro ForEachFileType RemoveFileType
    DeleteRegKey HKCU "${CLASSES}\Wuzi.Game"
    DeleteRegKey HKCU "${CLASSES}\Applications\wuzi.exe"
    DeleteRegKey HKCU "${UNINSTALL}"
    ${NotifyShell_AssocChanged}
SectionEnd
