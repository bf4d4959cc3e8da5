; Included twice: once to come first, and once with the rest.
!ifndef LANG_ENGLISH
!insertmacro MUI_LANGUAGE English
LangString Name ${LANG_ENGLISH} "Minesweeper"
LangString Desktop ${LANG_ENGLISH} "Desktop shortcut"
LangString FileType ${LANG_ENGLISH} "Minesweeper board or replay"
LangString RemoveData ${LANG_ENGLISH} "My best times, history, replays and settings"
LangString Running ${LANG_ENGLISH} "Minesweeper is running, or its files cannot be changed. Close it, then try again."
!endif
