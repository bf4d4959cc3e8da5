#include "win32/storage/registry_values.h"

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

bool registry_value_get(const char *root, const char *key, const char *name, stored_value *value)
{
    wchar_t data[MAX_VALUE_BYTES + 1] = L"";
    DWORD size = sizeof data - sizeof *data;
    DWORD type = 0;

    if (RegGetValueW(HKEY_CURRENT_USER, key_path(root, key).text, widen(name).text,
                     RRF_RT_REG_DWORD | RRF_RT_REG_SZ | RRF_RT_REG_BINARY, &type, data,
                     &size) != ERROR_SUCCESS) {
        return false;
    }
    if (type == REG_SZ) {
        value->type = VALUE_TEXT;
        const int length = WideCharToMultiByte(CP_UTF8, 0, data, -1, (char *)value->data,
                                               MAX_VALUE_BYTES, NULL, NULL);
        value->size = length > 0 ? (size_t)length - 1 : 0;
        return length > 0;
    }
    value->type = type == REG_DWORD ? VALUE_NUMBER : VALUE_BYTES;
    value->size = size <= MAX_VALUE_BYTES ? size : 0;
    memcpy(value->data, data, value->size);
    return size <= MAX_VALUE_BYTES;
}

os_error registry_value_set(const char *root, const char *key, const char *name,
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

static HKEY open_key(const char *root, const char *key)
{
    HKEY handle = NULL;

    return RegOpenKeyExW(HKEY_CURRENT_USER, key_path(root, key).text, 0, KEY_READ, &handle) ==
                   ERROR_SUCCESS
               ? handle
               : NULL;
}

void registry_value_list(const char *root, const char *key, bool subkeys, name_visitor visit,
                         void *context)
{
    HKEY handle = open_key(root, key);
    DWORD counts[2] = {0};

    if (handle == NULL) {
        return;
    }
    RegQueryInfoKeyW(handle, NULL, NULL, NULL, &counts[1], NULL, NULL, &counts[0], NULL, NULL, NULL,
                     NULL);
    for (DWORD left = counts[subkeys]; left > 0; left--) {
        wchar_t name[256];
        DWORD length = ARRAYSIZE(name);
        if ((subkeys ? RegEnumKeyExW(handle, left - 1, name, &length, NULL, NULL, NULL, NULL)
                     : RegEnumValueW(handle, left - 1, name, &length, NULL, NULL, NULL, NULL)) ==
            ERROR_SUCCESS) {
            visit(context, narrow(name).text, 0);
        }
    }
    RegCloseKey(handle);
}

void registry_value_flush(const char *root)
{
    HKEY handle = open_key(root, "");

    if (handle != NULL) {
        RegFlushKey(handle);
        RegCloseKey(handle);
    }
}
