/* The resource compiler knows only macros. */
#ifndef RESOURCE_H
#define RESOURCE_H

#define ID_ICON 1

#endif
