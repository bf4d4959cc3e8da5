; Spanish, model-translated.
!insertmacro MUI_LANGUAGE Spanish
LangString Name ${LANG_SPANISH} "Buscaminas"
LangString Desktop ${LANG_SPANISH} "Acceso directo en el escritorio"
LangString FileType ${LANG_SPANISH} "Tablero o repetición de Buscaminas"
LangString RemoveData ${LANG_SPANISH} "Mis récords, historial, repeticiones y ajustes"
LangString Running ${LANG_SPANISH} "Buscaminas está abierto o no se pueden modificar sus archivos. Ciérrelo y vuelva a intentarlo."
