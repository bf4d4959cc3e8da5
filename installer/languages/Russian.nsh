; Russian, model-translated.
!insertmacro MUI_LANGUAGE Russian
LangString Name ${LANG_RUSSIAN} "Сапёр"
LangString Desktop ${LANG_RUSSIAN} "Ярлык на рабочем столе"
LangString FileType ${LANG_RUSSIAN} "Поле или запись игры «Сапёр»"
LangString RemoveData ${LANG_RUSSIAN} "Мои рекорды, история, записи игр и настройки"
LangString Running ${LANG_RUSSIAN} "«Сапёр» запущен, или его файлы нельзя изменить. Закройте игру и повторите попытку."
LangString NotArm ${LANG_RUSSIAN} "Эта программа установки — для компьютеров с процессором Arm, а здесь процессор другой. Запустите программу установки для x64."
LangString TooOld ${LANG_RUSSIAN} "Для игры «Сапёр» нужна Windows 10 версии 1703 или новее."
