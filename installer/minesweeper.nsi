; Needs VERSION; PROGRAMS, the folder with the exes; and OUTPUT, the installer's path.
; SIGN, if given, is a program that signs the file that it is handed.
; FOR_ARM64 says that the exes are for Arm computers.

; Windows 10 on Arm emulates only x86, so the setup for Arm is an x86 program where NSIS can make
; one. MSYS2's cannot, and its x64 setup needs the emulation in Windows 11.
!ifdef FOR_ARM64
    !if /FileExists "${NSISDIR}\Stubs\lzma_solid-x86-unicode"
        !define /ifndef STUB x86-unicode
    !endif
!endif
!define /ifndef STUB amd64-unicode
Target ${STUB}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
; Otherwise a silent install would skip a file in use and still report success.
AllowSkipFiles off

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include x64.nsh

!define ID "NativeMinesweeper"
!define PUBLISHER "The Minesweeper developers"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"
!define CLASSES "Software\Classes"
!define PROG_ID "${ID}.File"
!define DATA "$LOCALAPPDATA\${ID}"
; It came to user32 with Windows 10 version 1703. A version number would also turn away Wine 8,
; which calls itself Windows 7.
!define /ifndef NEWEST_FUNCTION SetProcessDpiAwarenessContext
!define ERROR_INSTALL_PLATFORM_UNSUPPORTED 1633

Name "$(Name)"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Minesweeper"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "$(Name) ${VERSION}"

!ifdef SIGN
    !finalize '"${SIGN}" "%1"' = 0
    !uninstfinalize '"${SIGN}" "%1"' = 0
!endif

!define MUI_ICON "..\res\icon.ico"
!define MUI_UNICON "..\res\icon.ico"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "header.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\minesweeper.exe"
; In .onInit it would be too early for a message in the language of /LANGUAGE.
!define MUI_CUSTOMFUNCTION_GUIINIT RequireSuitableComputer
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES

; Each file in languages is one. English comes first, which makes it the fallback.
!include "languages\English.nsh"
!include "languages\*.nsh"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Minesweeper"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Minesweeper Setup"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}"

; A running program cannot be opened for writing. Stops with exit code 2 before changing anything.
; One that is just ending gets a second to do so.
!macro RequireStopped file
    StrCpy $1 0
    ${DoWhile} ${FileExists} "$INSTDIR\${file}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} $1 < 10
            IntOp $1 $1 + 1
            Sleep 100
        ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort "$(Running)"
        ${EndIf}
    ${Loop}
!macroend

!macro ForEachExtension action
    !insertmacro ${action} .avf
    !insertmacro ${action} .rmv
    !insertmacro ${action} .mvf
    !insertmacro ${action} .evf
    !insertmacro ${action} .evfs
    !insertmacro ${action} .rawvf
    !insertmacro ${action} .msr
    !insertmacro ${action} .mbf
    !insertmacro ${action} .abf
    !insertmacro ${action} .mine
!macroend

; Open With only: the extension's default is not ours to set.
!macro Offer extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${PROG_ID}" ""
!macroend

!macro Withdraw extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${PROG_ID}"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${extension}"
!macroend

!macro NotifyShell
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; The name is remembered, since the language may be another one next time.
!macro DeleteShortcut folder
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" ShortcutName
    ${If} $0 != ""
        Delete "${folder}\$0.lnk"
    ${EndIf}
!macroend

Section "$(Name)"
    SectionIn RO
    !insertmacro RequireStopped minesweeper.exe
    !insertmacro RequireStopped minesweeper-cli.exe
    !insertmacro RequireStopped uninstall.exe
    SetOutPath "$INSTDIR"
    File "${PROGRAMS}\minesweeper.exe"
    File "${PROGRAMS}\minesweeper-cli.exe"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    !insertmacro DeleteShortcut "$SMPROGRAMS"
    Rename "$DESKTOP\$0.lnk" "$DESKTOP\$(Name).lnk"
    CreateShortcut "$SMPROGRAMS\$(Name).lnk" "$INSTDIR\minesweeper.exe"

    WriteRegStr HKCU "${CLASSES}\${PROG_ID}" "" "$(FileType)"
    WriteRegStr HKCU "${CLASSES}\${PROG_ID}\DefaultIcon" "" "$INSTDIR\minesweeper.exe,0"
    WriteRegStr HKCU "${CLASSES}\${PROG_ID}\shell\open\command" "" '"$INSTDIR\minesweeper.exe" "%1"'
    !insertmacro ForEachExtension Offer
    !insertmacro NotifyShell

    WriteRegStr HKCU "${UNINSTALL_KEY}" ShortcutName "$(Name)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "$(Name)"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\minesweeper.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    ; Without _?= the uninstaller hands over to a copy of itself and exits 0 at once.
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section /o "$(Desktop)" DesktopSection
    CreateShortcut "$DESKTOP\$(Name).lnk" "$INSTDIR\minesweeper.exe"
SectionEnd

Section "un.$(Name)"
    SectionIn RO
    !insertmacro RequireStopped minesweeper.exe
    !insertmacro RequireStopped minesweeper-cli.exe
    Delete "$INSTDIR\minesweeper.exe"
    Delete "$INSTDIR\minesweeper-cli.exe"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    !insertmacro DeleteShortcut "$SMPROGRAMS"
    !insertmacro DeleteShortcut "$DESKTOP"
    !insertmacro ForEachExtension Withdraw
    DeleteRegKey HKCU "${CLASSES}\${PROG_ID}"
    !insertmacro NotifyShell
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd

Section /o "un.$(RemoveData)" DataSection
    DeleteRegKey HKCU "Software\${ID}"
    ${If} $LOCALAPPDATA != ""
        RMDir /r "${DATA}"
    ${EndIf}
SectionEnd

; Opens an ${If}, and leaves what follows the switch in $1.
!macro IfSwitch switch
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 ${switch} $1
    ${IfNot} ${Errors}
!macroend

!macro Refuse reason
    MessageBox MB_OK|MB_ICONSTOP "${reason}" /SD IDOK
    SetErrorLevel ${ERROR_INSTALL_PLATFORM_UNSUPPORTED}
    Quit
!macroend

; An x64 setup starts only where x64 programs run, so it need not ask about the processor.
Function RequireSuitableComputer
    !ifdef FOR_ARM64
        ${IfNot} ${IsNativeARM64}
            !insertmacro Refuse "$(NotArm)"
        ${EndIf}
    !endif
    System::Call 'kernel32::GetModuleHandle(t "user32.dll") p .r0'
    System::Call 'kernel32::GetProcAddress(p r0, m "${NEWEST_FUNCTION}") p .r0'
    ${If} $0 P= 0
        !insertmacro Refuse "$(TooOld)"
    ${EndIf}
FunctionEnd

Function .onInit
    ${If} ${Silent}
        Call RequireSuitableComputer
    ${EndIf}
    !insertmacro IfSwitch /SHORTCUT
        !insertmacro SelectSection ${DesktopSection}
    ${EndIf}
    !insertmacro IfSwitch /LANGUAGE=
        StrCpy $LANGUAGE $1
    ${EndIf}
FunctionEnd

; An uninstaller that ran in place cannot delete itself, so it leaves that to a copy.
Function un.onUninstSuccess
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        SetOutPath "$TEMP"
        Exec '"$INSTDIR\uninstall.exe" /S /SWEEP'
    ${EndIf}
FunctionEnd

; Tries for ten seconds, unless the game has been installed again by then.
Function un.Sweep
    ${For} $0 1 100
        ${If} ${FileExists} "$INSTDIR\minesweeper.exe"
            Return
        ${EndIf}
        Delete "$INSTDIR\uninstall.exe"
        ${IfNot} ${FileExists} "$INSTDIR\uninstall.exe"
            RMDir "$INSTDIR"
            Return
        ${EndIf}
        Sleep 100
    ${Next}
FunctionEnd

Function un.onInit
    !insertmacro IfSwitch /SWEEP
        Call un.Sweep
        Quit
    ${EndIf}
    !insertmacro IfSwitch /REMOVEDATA
        !insertmacro SelectSection ${DataSection}
    ${EndIf}
FunctionEnd
