/* The fake platform under a desk. */
#ifndef SUPPORT_DESK_PLATFORM_H
#define SUPPORT_DESK_PLATFORM_H

#include "support/desk.h"

platform desk_platform(desk *d);

#endif
