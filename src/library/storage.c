#include "library/storage.h"

#include "formats/name.h"

#include <string.h>

void write_health_note(write_health *health, const char *failure, bool vital)
{
    if (failure != NULL) {
        health->failures++;
        health->alarms += vital || !health->failing;
        name_copy(health->detail, sizeof health->detail, failure);
    }
    health->failing = failure != NULL;
}

void write_health_note_change(write_health *health, const char *failure, const file_change *change)
{
    /* Removing and renaming work on a full disk too. */
    if (failure != NULL || change->kind <= CHANGE_APPEND) {
        write_health_note(health, failure, change->vital);
    }
}

bool storage_get_number(storage *s, const char *key, const char *name, uint32_t *number)
{
    stored_value value;
    const bool found =
        s->get(s, key, name, &value) && value.type == VALUE_NUMBER && value.size == sizeof *number;

    if (found) {
        memcpy(number, value.data, sizeof *number);
    }
    return found;
}

bool storage_set_number(storage *s, const char *key, const char *name, uint32_t number)
{
    stored_value value = {.type = VALUE_NUMBER, .size = sizeof number};

    memcpy(value.data, &number, sizeof number);
    return s->set(s, key, name, &value, false);
}

bool storage_get_text(storage *s, const char *key, const char *name, char *text, size_t capacity)
{
    stored_value value;

    if (!s->get(s, key, name, &value) || value.type != VALUE_TEXT ||
        value.size >= MAX_VALUE_BYTES || !name_is_utf8(value_bytes(&value))) {
        return false;
    }
    value.data[value.size] = '\0';
    name_copy(text, capacity, (const char *)value.data);
    return true;
}

void storage_set_text(storage *s, const char *key, const char *name, const char *text)
{
    stored_value value = {.type = VALUE_TEXT};

    name_copy((char *)value.data, sizeof value.data, text);
    value.size = strlen((const char *)value.data);
    s->set(s, key, name, &value, false);
}

bool storage_get_bytes(storage *s, const char *key, const char *name, stored_value *value)
{
    return s->get(s, key, name, value) && value->type == VALUE_BYTES;
}

bool storage_set_bytes(storage *s, const char *key, const char *name, ms_buffer *bytes)
{
    stored_value value = {.type = VALUE_BYTES, .size = bytes->size};
    const bool whole = !bytes->failed && bytes->size <= MAX_VALUE_BYTES;

    if (whole) {
        memcpy(value.data, bytes->data, bytes->size);
    }
    ms_buffer_free(bytes);
    return whole && s->set(s, key, name, &value, true);
}

bool storage_has_content(storage *s, const char *path)
{
    ms_buffer nothing = {0};
    const read_result result = s->read(s, path, 0, 0, &nothing);

    ms_buffer_free(&nothing);
    return result == READ_TOO_LARGE;
}
