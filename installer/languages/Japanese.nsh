; Japanese, model-translated.
!insertmacro MUI_LANGUAGE Japanese
LangString Name ${LANG_JAPANESE} "マインスイーパー"
LangString Desktop ${LANG_JAPANESE} "デスクトップのショートカット"
LangString FileType ${LANG_JAPANESE} "マインスイーパーの盤面またはリプレイ"
LangString RemoveData ${LANG_JAPANESE} "ベストタイム、履歴、リプレイ、設定"
LangString Running ${LANG_JAPANESE} "マインスイーパーが実行中か、ファイルを変更できません。終了してから、もう一度お試しください。"
LangString NotArm ${LANG_JAPANESE} "このセットアップは Arm プロセッサ搭載のコンピューター用で、このコンピューターでは使えません。x64 用のセットアップをお使いください。"
LangString TooOld ${LANG_JAPANESE} "マインスイーパーには Windows 10 バージョン 1703 以降が必要です。"
