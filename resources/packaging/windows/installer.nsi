; Installs for one user, with no administrator. download.sh defines VERSION, STAGE, REMOVALS, KILOBYTES and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include LogicLib.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\PsyEdit"

Name PsyEdit
BrandingText "PsyEdit ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\PsyEdit"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_ICON psyedit.ico
!define MUI_UNICON psyedit.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\psyedit.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(levelsStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

LangString level ${LANG_ENGLISH} "Psychonauts level"
LangString level ${LANG_FRENCH} "Niveau de Psychonauts"
LangString pack ${LANG_ENGLISH} "Psychonauts level pack"
LangString pack ${LANG_FRENCH} "Pack de niveau de Psychonauts"
LangString isRunning ${LANG_ENGLISH} "PsyEdit is running. Save your levels, close it, and try again."
LangString isRunning ${LANG_FRENCH} "PsyEdit est ouvert. Enregistrez vos niveaux, fermez-le, puis réessayez."
LangString levelsStay ${LANG_ENGLISH} "PsyEdit will be removed. Your levels, mods and settings stay."
LangString levelsStay ${LANG_FRENCH} "PsyEdit va être désinstallé. Vos niveaux, mods et réglages sont conservés."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName PsyEdit
VIAddVersionKey /LANG=0 FileDescription "PsyEdit's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The PsyEdit maintainers"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\psyedit.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\psyedit.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(isRunning)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; An ending that another program has stays that program's, and gains PsyEdit under "Open with".
!macro Associate ENDING DESCRIPTION
    WriteRegStr HKCU "${CLASSES}\PsyEdit${ENDING}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "${CLASSES}\PsyEdit${ENDING}\DefaultIcon" "" "$INSTDIR\psyedit.exe,0"
    WriteRegStr HKCU "${CLASSES}\PsyEdit${ENDING}\shell\open\command" "" '"$INSTDIR\psyedit.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "PsyEdit${ENDING}" ""
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ReadRegStr $1 HKLM "${CLASSES}\${ENDING}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${ENDING}" "" "PsyEdit${ENDING}"
    ${EndIf}
!macroend

!macro DeleteKeyIfBare KEY
    ClearErrors
    EnumRegValue $0 HKCU "${KEY}" 0
    ${If} ${Errors}
        DeleteRegKey /ifempty HKCU "${KEY}"
    ${EndIf}
!macroend

!macro Dissociate ENDING
    DeleteRegKey HKCU "${CLASSES}\PsyEdit${ENDING}"
    DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "PsyEdit${ENDING}"
    ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
    ${If} $0 == "PsyEdit${ENDING}"
        DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
    ${EndIf}
    !insertmacro DeleteKeyIfBare "${CLASSES}\${ENDING}\OpenWithProgids"
    !insertmacro DeleteKeyIfBare "${CLASSES}\${ENDING}"
!macroend

!macro TellExplorer
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS" ; The shortcut starts there, and so does the first Save.
    CreateShortcut "$SMPROGRAMS\PsyEdit.lnk" "$INSTDIR\psyedit.exe"
    !insertmacro Associate .plb "$(level)"
    !insertmacro Associate .ppf "$(pack)"
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL}" DisplayName PsyEdit
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\psyedit.exe"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The PsyEdit maintainers"
    WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\PsyEdit.lnk"
    !insertmacro Dissociate .plb
    !insertmacro Dissociate .ppf
    !insertmacro TellExplorer
    DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
