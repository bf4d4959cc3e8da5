; Simplified Chinese, model-translated.
!insertmacro MUI_LANGUAGE SimpChinese
LangString Name ${LANG_SIMPCHINESE} "扫雷"
LangString Desktop ${LANG_SIMPCHINESE} "桌面快捷方式"
LangString FileType ${LANG_SIMPCHINESE} "扫雷雷图或录像"
LangString RemoveData ${LANG_SIMPCHINESE} "我的英雄榜、历史记录、录像和设置"
LangString Running ${LANG_SIMPCHINESE} "扫雷正在运行，或其文件无法更改。请先关闭它，然后重试。"
