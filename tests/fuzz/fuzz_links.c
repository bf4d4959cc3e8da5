/* PTTACG strings, amid what mail and forums add, and in UTF-16. */
#include "formats/pasted.h"
#include "fuzz.h"
#include "os/os.h"

static ms_status read_text(const ms_buffer *text, ms_document *document)
{
    return ms_document_read(buffer_bytes(text), MS_FORMAT_UNKNOWN, os_decode, document,
                            &(ms_error){0});
}

/* Written as a link, and broken into quoted lines of any width that mail uses. */
static void check_mailed(const ms_layout *layout, size_t width)
{
    ms_buffer link = {0};
    ms_buffer mail = {0};
    ms_document again;

    write_text(&link, MS_PTTACG_LINK);
    if (ms_pttacg_write(layout, &link) == MS_OK) {
        for (size_t at = 0; at < link.size; at += width) {
            write_text(&mail, "\r\n> ");
            write_bytes(&mail, link.data + at, link.size - at < width ? link.size - at : width);
        }
        write_text(&mail, "\r\nThanks");
        require(read_text(&mail, &again) == MS_OK);
        require(ms_size_equal(again.replay.layout.size, layout->size));
        require(memcmp(again.replay.layout.mines, layout->mines,
                       (size_t)ms_cell_count(layout->size)) == 0);
        ms_document_free(&again);
    }
    ms_buffer_free(&link);
    ms_buffer_free(&mail);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const prefixes[] = {"", "b=", "?b=3&m=", "\xFF\xFE", "\xFE\xFF"};

    for (size_t i = 0; i < sizeof prefixes / sizeof *prefixes; i++) {
        ms_buffer text = {0};
        ms_document document;
        write_text(&text, prefixes[i]);
        write_bytes(&text, data, size);
        if (read_text(&text, &document) == MS_OK) {
            require(ms_size_check(document.replay.layout.size) == MS_OK);
            if (document.kind == MS_DOCUMENT_BOARD) {
                check_mailed(&document.replay.layout, 40 + size % 40);
            }
            ms_document_free(&document);
        }
        ms_buffer_free(&text);
    }
    ms_buffer tidy = {0};
    pasted_tidy((ms_bytes){data, size}, &tidy);
    require(tidy.size <= size);
    require(!pasted_is_tidy((ms_bytes){data, size}) || size == 0 ||
            (tidy.size == size && memcmp(tidy.data, data, size) == 0));
    ms_buffer_free(&tidy);
    return 0;
}
