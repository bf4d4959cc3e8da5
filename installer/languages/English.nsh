; Included twice: once to come first, and once with the rest.
!ifndef LANG_ENGLISH
!insertmacro MUI_LANGUAGE English
LangString Name ${LANG_ENGLISH} "Minesweeper"
LangString Desktop ${LANG_ENGLISH} "Desktop shortcut"
LangString FileType ${LANG_ENGLISH} "Minesweeper board or replay"
LangString RemoveData ${LANG_ENGLISH} "My best times, history, replays and settings"
LangString Running ${LANG_ENGLISH} "Minesweeper is running, or its files cannot be changed. Close it, then try again."
LangString NotArm ${LANG_ENGLISH} "This setup is for computers with an Arm processor, and this is not one. Use the setup for x64 instead."
LangString TooOld ${LANG_ENGLISH} "Minesweeper needs Windows 10 version 1703 or later."
!endif
