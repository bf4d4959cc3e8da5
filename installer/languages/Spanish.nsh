; Spanish, model-translated.
!insertmacro MUI_LANGUAGE Spanish
LangString Name ${LANG_SPANISH} "Buscaminas"
LangString Desktop ${LANG_SPANISH} "Acceso directo en el escritorio"
LangString FileType ${LANG_SPANISH} "Tablero o repetición de Buscaminas"
LangString RemoveData ${LANG_SPANISH} "Mis récords, historial, repeticiones y ajustes"
LangString Running ${LANG_SPANISH} "Buscaminas está abierto o no se pueden modificar sus archivos. Ciérrelo y vuelva a intentarlo."
LangString NotArm ${LANG_SPANISH} "Este instalador es para equipos con procesador Arm, y este no lo tiene. Use el instalador para x64."
LangString TooOld ${LANG_SPANISH} "Buscaminas necesita Windows 10, versión 1703 o posterior."
