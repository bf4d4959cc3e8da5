; Simplified Chinese, model-translated.
!insertmacro MUI_LANGUAGE SimpChinese
LangString Name ${LANG_SIMPCHINESE} "扫雷"
LangString Desktop ${LANG_SIMPCHINESE} "桌面快捷方式"
LangString FileType ${LANG_SIMPCHINESE} "扫雷雷图或录像"
LangString RemoveData ${LANG_SIMPCHINESE} "我的英雄榜、历史记录、录像和设置"
LangString Running ${LANG_SIMPCHINESE} "扫雷正在运行，或其文件无法更改。请先关闭它，然后重试。"
LangString NotArm ${LANG_SIMPCHINESE} "此安装程序适用于采用 Arm 处理器的电脑，而这台电脑不是。请改用 x64 版安装程序。"
LangString TooOld ${LANG_SIMPCHINESE} "扫雷需要 Windows 10 版本 1703 或更高版本。"
