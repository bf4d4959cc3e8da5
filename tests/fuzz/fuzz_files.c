/* Every input is tried as every format, and what is read must survive being written and analysed.
 */
#include "analysis/moments.h"
#include "fuzz.h"
#include "formats/name.h"
#include "os/os.h"

static void check_written(const ms_document *document, ms_format format)
{
    ms_buffer out = {0};
    ms_document again;
    ms_error error;
    ms_summary before;
    ms_summary after;

    if (ms_document_write(document, format, &out) == MS_OK) {
        require(ms_document_read(buffer_bytes(&out), format, os_decode, &again, &error) == MS_OK);
        if (again.kind == MS_DOCUMENT_REPLAY) {
            require(ms_replay_summarise(&document->replay, &before) == MS_OK);
            require(ms_replay_summarise(&again.replay, &after) == MS_OK);
            require(before.phase == after.phase &&
                    before.measures.solved_bbbv == after.measures.solved_bbbv);
            require(before.clicks.left == after.clicks.left &&
                    before.clicks.chord == after.clicks.chord);
        }
        ms_document_free(&again);
    }
    ms_buffer_free(&out);
}

static void check_analysis(const ms_document *document)
{
    enum { MOST_CELLS = 100 };
    const int cells = ms_cell_count(document->replay.layout.size);
    ms_solver *solver = ms_solver_create(NULL);
    moments list;
    report r;

    if (cells <= MOST_CELLS && report_of(solver, &document->replay, document->rule, &r) == MS_OK) {
        require(moments_of(solver, &r, &document->replay, &list) == MS_OK);
        for (int i = 0; i < list.count; i++) {
            require(list.all[i].marked_cell >= 0 && list.all[i].marked_cell < cells);
        }
        report_free(&r);
    }
    ms_solver_destroy(solver);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int code_pages[] = {0, 932, 936, 1251, MS_CODE_PAGE_UTF8};
    const ms_bytes bytes = {data, size};
    const ms_read_options options = {os_decode, MS_CODE_PAGE_WESTERN, code_pages[size % 5],
                                     (int)(size % ((size_t)ms_set_count(bytes) + 2))};

    for (ms_format format = MS_FORMAT_UNKNOWN; format <= MS_FORMAT_EVFS; format++) {
        ms_document document;
        ms_error error;
        if (ms_document_read_with(bytes, format, &options, &document, &error) == MS_OK) {
            require(name_is_utf8(name_bytes(document.replay.player)));
            check_written(&document, (ms_format)(MS_FORMAT_MBF + size % 4));
            if (document.kind == MS_DOCUMENT_REPLAY) {
                check_analysis(&document);
            }
            ms_document_free(&document);
        }
        require(name_is_utf8(name_bytes(error.header)));
    }
    return 0;
}
