#include "support/scratch_folder.h"

#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#ifdef _WIN32
#include "os/wide.h"
#endif

phrase scratch_folder(void)
{
    phrase path;

    snprintf(path.text, sizeof path.text, "扫雷 scratch %" PRIx64, os_fresh_seed());
    return path;
}

phrase scratch_path(const char *folder, const char *name)
{
    phrase path;

    assert_true(snprintf(path.text, sizeof path.text, "%s/%s", folder, name) <
                (int)sizeof path.text);
    return path;
}

static void remove_item(void *context, const found_name *found)
{
    const phrase path = scratch_path(context, found->name);

    if (disk_remove(path.text) != OS_OK) {
        scratch_remove(path.text);
    }
}

void scratch_remove(const char *folder)
{
    disk_list(folder, remove_item, (void *)folder);
#ifdef _WIN32
    _wrmdir(widen(folder).text);
#else
    rmdir(folder);
#endif
}
