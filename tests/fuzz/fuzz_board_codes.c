#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const prefixes[] = {"MS1-", "MSC1-", ""};
    ms_buffer text = {0};
    ms_buffer code = {0};
    ms_document board;
    ms_document again;
    ms_error error;

    write_text(&text, prefixes[size % 3]);
    write_bytes(&text, data, size);
    if (ms_document_read(buffer_bytes(&text), MS_FORMAT_UNKNOWN, NULL, &board, &error) == MS_OK) {
        if (board.kind == MS_DOCUMENT_BOARD) {
            const ms_layout *mines = &board.replay.layout;
            require((board.pace.steps > 0
                         ? ms_challenge_code_write(mines, board.start_cell, &board.pace, &code)
                         : ms_board_code_write(mines, board.start_cell, &code)) == MS_OK);
            require(ms_document_read(buffer_bytes(&code), MS_FORMAT_UNKNOWN, NULL, &again,
                                     &error) == MS_OK);
            require(again.start_cell == board.start_cell &&
                    memcmp(&again.pace, &board.pace, sizeof board.pace) == 0 &&
                    memcmp(again.replay.layout.mines, mines->mines,
                           (size_t)ms_cell_count(mines->size)) == 0);
            ms_document_free(&again);
        }
        ms_document_free(&board);
    }
    ms_buffer_free(&text);
    ms_buffer_free(&code);
    return 0;
}
