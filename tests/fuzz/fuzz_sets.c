/* EVFS sets, and their players' names in each code page. */
#include "formats/name.h"
#include "fuzz.h"
#include "os/os.h"

static ms_status read_game(ms_bytes set, ms_format format, int game, int code_page, ms_error *error)
{
    const ms_read_options options = {os_decode, MS_CODE_PAGE_WESTERN, code_page, game};
    ms_document document;

    if (ms_document_read_with(set, format, &options, &document, error) == MS_OK) {
        require(document.kind == MS_DOCUMENT_REPLAY);
        require(name_is_utf8(name_bytes(document.replay.player)));
        ms_document_free(&document);
    }
    return error->status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { MOST_GAMES_READ = 8 };
    static const int code_pages[] = {
        0, 874, 932, 936, 949, 950, 1251, 1252, 1255, 1258, MS_CODE_PAGE_UTF8};
    const int code_page = code_pages[size % (sizeof code_pages / sizeof *code_pages)];
    const ms_bytes bytes = {data, size};
    const int count = ms_set_count(bytes);
    ms_buffer set = {0};
    ms_error error;

    for (int game = 0; game <= count && game <= MOST_GAMES_READ; game++) {
        require(read_game(bytes, MS_FORMAT_EVFS, game, code_page, &error) != MS_PICK_A_GAME ||
                (game == 0 && count > 1 && error.found == count));
    }
    if (count > 0) {
        require(read_game(bytes, MS_FORMAT_EVFS, count + 1, 0, &error) == MS_PICK_A_GAME);
    }
    /* Few changes leave a set's lengths right, so the input also serves as its second game. */
    if (size > 0 && data[0] < ' ') {
        write_bytes(&set, "\0\0\1a\0\0\0\0\0cb\0", 12);
        write_uint(&set, size, 4);
        write_bytes(&set, data, size);
        write_u8(&set, 'c');
        require(ms_set_count(buffer_bytes(&set)) == 2);
        const ms_status alone = read_game(bytes, MS_FORMAT_EVF, 0, code_page, &error);
        require(read_game(buffer_bytes(&set), MS_FORMAT_EVFS, 2, code_page, &error) == alone);
    }
    ms_buffer_free(&set);
    return 0;
}
