/* A storage's values, under a key of HKEY_CURRENT_USER. */
#ifndef STORAGE_REGISTRY_VALUES_H
#define STORAGE_REGISTRY_VALUES_H

#include "library/storage.h"
#include "os/os.h"

bool registry_value_get(const char *root, const char *key, const char *name, stored_value *value);

/* NULL removes the value. */
os_error registry_value_set(const char *root, const char *key, const char *name,
                            const stored_value *value);

/* Visits the last first, so that the visitor may remove what it is given. */
void registry_value_list(const char *root, const char *key, bool subkeys, name_visitor visit,
                         void *context);

/* Waits for the disk. */
void registry_value_flush(const char *root);

#endif
