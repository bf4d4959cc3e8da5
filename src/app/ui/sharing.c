#include "app/ui/sharing.h"

#include "app/core/services.h"
#include "app/ui/sheets.h"
#include "formats/bytes.h"

static bool was_free(app *a, bool worked)
{
    if (!worked) {
        warn(a, TR(app_language(a), "Another program is holding the clipboard. Try again."));
    }
    return worked;
}

bool sharing_copy(app *a, const char *text)
{
    return was_free(a, app_host(a)->copy_text(app_host(a)->context, text));
}

bool sharing_paste(app *a, ms_buffer *text)
{
    return was_free(a, app_host(a)->paste_text(app_host(a)->context, text));
}

bool sharing_copy_code(app *a, ms_buffer *code, const char *done)
{
    write_u8(code, 0);
    const bool copied = !code->failed && sharing_copy(a, (const char *)code->data);

    if (code->failed) {
        notify_failure(a, MS_NO_MEMORY);
    } else if (copied) {
        remark(a, done);
    }
    ms_buffer_free(code);
    return copied;
}
