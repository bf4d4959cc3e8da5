/* A folder of a test's own, in the working folder, with a name that is not ASCII. */
#ifndef SUPPORT_SCRATCH_FOLDER_H
#define SUPPORT_SCRATCH_FOLDER_H

#include "os/disk.h"

/* Only a fresh name; nothing is made. */
phrase scratch_folder(void);

phrase scratch_path(const char *folder, const char *name);

/* With all that is in it. */
void scratch_remove(const char *folder);

#endif
