/* Values under a key of HKEY_CURRENT_USER, on the system that has one. */
#ifndef OS_REGISTRY_H
#define OS_REGISTRY_H

#include "library/storage/medium.h"

/* These are a medium's verbs, under a root. */
typedef struct {
    ms_status (*get)(const char *root, const char *key, const char *name, stored_value *value);
    bool (*set)(const char *root, const char *key, const char *name, const stored_value *value,
                phrase *cause);
    ms_status (*list)(const char *root, const char *key, name_visitor visit, void *context);
} registry_verbs;

/* NULL on any other system. */
extern const registry_verbs *const registry;

#define REGISTRY_USUAL_KEY "Software\\NativeMinesweeper"

#endif
