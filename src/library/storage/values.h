/* A storage's values, by type. A value of another type counts as none, and getting none leaves the
 * result alone. */
#ifndef LIBRARY_VALUES_H
#define LIBRARY_VALUES_H

#include "formats/bytes.h"
#include "library/storage/storage.h"

/* These two as a medium does them. */
ms_status storage_get(storage *s, const char *key, const char *name, stored_value *value);
ms_status storage_list_values(storage *s, const char *key, name_visitor visit, void *context);

bool storage_get_number(storage *s, const char *key, const char *name, uint32_t *number);
bool storage_set_number(storage *s, const char *key, const char *name, uint32_t number);
bool storage_get_text(storage *s, const char *key, const char *name, char *text, size_t capacity);
bool storage_set_text(storage *s, const char *key, const char *name, const char *text);

/* As storage_get, and MS_DAMAGED for another type. */
ms_status storage_get_bytes(storage *s, const char *key, const char *name, stored_value *value);

/* False also if the buffer failed. Frees the buffer. */
bool storage_set_bytes(storage *s, const char *key, const char *name, ms_buffer *bytes);

/* A value as files hold it: its type (1), and then a number (4) or its bytes. Reading takes all
 * that is left, which must be at most MAX_VALUE_BYTES after the type. */
void value_write(const stored_value *value, ms_buffer *out);
void value_read(reader *in, stored_value *value);

static inline ms_bytes value_bytes(const stored_value *value)
{
    return (ms_bytes){value->data, value->size};
}

#endif
