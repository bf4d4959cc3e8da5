#include "os/os.h"
#include "os/registry.h"
#include "os/wide.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

static wide_phrase key_path(const char *root, const char *key)
{
    phrase path;

    snprintf(path.text, sizeof path.text, "%s%s%s", root, key[0] != '\0' ? "/" : "", key);
    for (char *at = strchr(path.text, '/'); at != NULL; at = strchr(at, '/')) {
        *at = '\\';
    }
    return widen(path.text);
}

static ms_status status_of(LSTATUS status)
{
    if (status == ERROR_SUCCESS || status == ERROR_FILE_NOT_FOUND) {
        return status == ERROR_SUCCESS ? MS_OK : MS_MISSING;
    }
    return status == ERROR_UNSUPPORTED_TYPE || status == ERROR_MORE_DATA ? MS_DAMAGED
                                                                         : MS_UNREADABLE;
}

static ms_status get_value(const char *root, const char *key, const char *name, stored_value *value)
{
    wchar_t data[MAX_VALUE_BYTES + 1] = L"";
    DWORD size = sizeof data - sizeof *data;
    DWORD type = 0;
    const ms_status status = status_of(
        RegGetValueW(HKEY_CURRENT_USER, key_path(root, key).text, widen(name).text,
                     RRF_RT_REG_DWORD | RRF_RT_REG_SZ | RRF_RT_REG_BINARY, &type, data, &size));

    if (status != MS_OK) {
        return status;
    }
    if (type == REG_SZ) {
        value->type = VALUE_TEXT;
        const int length = WideCharToMultiByte(CP_UTF8, 0, data, -1, (char *)value->data,
                                               MAX_VALUE_BYTES, NULL, NULL);
        value->size = length > 0 ? (size_t)length - 1 : 0;
        return length > 0 ? MS_OK : MS_DAMAGED;
    }
    value->type = type == REG_DWORD ? VALUE_NUMBER : VALUE_BYTES;
    value->size = size <= MAX_VALUE_BYTES ? size : 0;
    memcpy(value->data, data, value->size);
    return size <= MAX_VALUE_BYTES ? MS_OK : MS_DAMAGED;
}

static os_error write_value(const char *root, const char *key, const char *name,
                            const stored_value *value)
{
    const wide_phrase path = key_path(root, key);

    if (value == NULL) {
        const LSTATUS status = RegDeleteKeyValueW(HKEY_CURRENT_USER, path.text, widen(name).text);
        return status == ERROR_FILE_NOT_FOUND ? OS_OK : status;
    }
    if (value->type != VALUE_TEXT) {
        return RegSetKeyValueW(HKEY_CURRENT_USER, path.text, widen(name).text,
                               value->type == VALUE_NUMBER ? REG_DWORD : REG_BINARY, value->data,
                               (DWORD)value->size);
    }
    wchar_t wide[MAX_VALUE_BYTES + 1];
    const int length = MultiByteToWideChar(CP_UTF8, 0, (const char *)value->data, (int)value->size,
                                           wide, MAX_VALUE_BYTES);
    wide[length] = L'\0';
    return RegSetKeyValueW(HKEY_CURRENT_USER, path.text, widen(name).text, REG_SZ, wide,
                           (DWORD)(length + 1) * sizeof *wide);
}

static bool set_value(const char *root, const char *key, const char *name,
                      const stored_value *value, phrase *cause)
{
    const os_error error = write_value(root, key, name, value);

    if (error != OS_OK) {
        *cause = os_describe(error);
    }
    return error == OS_OK;
}

/* Visits the last first, so that the visitor may remove what it is given. */
static ms_status list_values(const char *root, const char *key, name_visitor visit, void *context)
{
    HKEY handle = NULL;
    DWORD counts[2] = {0};
    const ms_status status =
        status_of(RegOpenKeyExW(HKEY_CURRENT_USER, key_path(root, key).text, 0, KEY_READ, &handle));

    if (status != MS_OK) {
        return status;
    }
    RegQueryInfoKeyW(handle, NULL, NULL, NULL, &counts[1], NULL, NULL, &counts[0], NULL, NULL, NULL,
                     NULL);
    for (DWORD left = counts[0] + counts[1]; left > 0; left--) {
        const bool is_key = left > counts[0];
        wchar_t name[256];
        DWORD length = ARRAYSIZE(name);
        if ((is_key ? RegEnumKeyExW(handle, left - counts[0] - 1, name, &length, NULL, NULL, NULL,
                                    NULL)
                    : RegEnumValueW(handle, left - 1, name, &length, NULL, NULL, NULL, NULL)) ==
            ERROR_SUCCESS) {
            const phrase text = narrow(name);
            visit(context, &(found_name){.name = text.text, .is_folder = is_key});
        }
    }
    RegCloseKey(handle);
    return MS_OK;
}

static const registry_verbs verbs = {get_value, set_value, list_values};
const registry_verbs *const registry = &verbs;
