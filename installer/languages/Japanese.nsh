; Japanese, model-translated.
!insertmacro MUI_LANGUAGE Japanese
LangString Name ${LANG_JAPANESE} "マインスイーパー"
LangString Desktop ${LANG_JAPANESE} "デスクトップのショートカット"
LangString FileType ${LANG_JAPANESE} "マインスイーパーの盤面またはリプレイ"
LangString RemoveData ${LANG_JAPANESE} "ベストタイム、履歴、リプレイ、設定"
LangString Running ${LANG_JAPANESE} "マインスイーパーが実行中か、ファイルを変更できません。終了してから、もう一度お試しください。"
