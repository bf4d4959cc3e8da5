#include "library/storage/values.h"

#include "formats/name.h"

#include <string.h>

ms_status storage_get(storage *s, const char *key, const char *name, stored_value *value)
{
    return storage_medium(s)->get(storage_medium(s), key, name, value);
}

ms_status storage_list_values(storage *s, const char *key, name_visitor visit, void *context)
{
    return storage_medium(s)->list_values(storage_medium(s), key, visit, context);
}

bool storage_get_number(storage *s, const char *key, const char *name, uint32_t *number)
{
    stored_value value;
    const bool found = storage_get(s, key, name, &value) == MS_OK && value.type == VALUE_NUMBER &&
                       value.size == sizeof *number;

    if (found) {
        memcpy(number, value.data, sizeof *number);
    }
    return found;
}

bool storage_set_number(storage *s, const char *key, const char *name, uint32_t number)
{
    stored_value value = {.type = VALUE_NUMBER, .size = sizeof number};

    memcpy(value.data, &number, sizeof number);
    return storage_set(s, key, name, &value);
}

bool storage_get_text(storage *s, const char *key, const char *name, char *text, size_t capacity)
{
    stored_value value;

    if (storage_get(s, key, name, &value) != MS_OK || value.type != VALUE_TEXT ||
        value.size >= MAX_VALUE_BYTES || !name_is_utf8(value_bytes(&value))) {
        return false;
    }
    value.data[value.size] = '\0';
    name_copy(text, capacity, (const char *)value.data);
    return true;
}

bool storage_set_text(storage *s, const char *key, const char *name, const char *text)
{
    stored_value value = {.type = VALUE_TEXT};

    name_copy((char *)value.data, sizeof value.data, text);
    value.size = strlen((const char *)value.data);
    return storage_set(s, key, name, &value);
}

ms_status storage_get_bytes(storage *s, const char *key, const char *name, stored_value *value)
{
    const ms_status status = storage_get(s, key, name, value);
    return status == MS_OK && value->type != VALUE_BYTES ? MS_DAMAGED : status;
}

bool storage_set_bytes(storage *s, const char *key, const char *name, ms_buffer *bytes)
{
    stored_value value = {.type = VALUE_BYTES, .size = bytes->size};
    const bool whole = !bytes->failed && bytes->size <= MAX_VALUE_BYTES;

    if (whole) {
        memcpy(value.data, bytes->data, bytes->size);
    }
    ms_buffer_free(bytes);
    return whole && storage_set(s, key, name, &value);
}

void value_write(const stored_value *value, ms_buffer *out)
{
    uint32_t number = 0;

    write_u8(out, (int)value->type);
    if (value->type == VALUE_NUMBER) {
        memcpy(&number, value->data, sizeof number);
        write_uint(out, number, sizeof number);
    } else {
        write_bytes(out, value->data, value->size);
    }
}

void value_read(reader *in, stored_value *value)
{
    value->type = (value_type)read_u8(in);
    value->size = read_remaining(in);
    memcpy(value->data, in->bytes.data + in->at, value->size);
    if (value->type == VALUE_NUMBER) {
        reader rest = *in;
        const uint32_t number = (uint32_t)read_uint(&rest, sizeof number);
        memcpy(value->data, &number, sizeof number);
    }
}
