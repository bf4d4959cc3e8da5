/* How the player has set Windows up. */
#ifndef WIN32_PREFERENCES_H
#define WIN32_PREFERENCES_H

#include "app/core/platform.h"

system_settings preferences_read(int dpi);

bool preferences_equal(const system_settings *a, const system_settings *b);

/* Windows's display language, as a BCP 47 tag. */
phrase preferences_language(void);

#endif
