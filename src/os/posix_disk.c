#include "os/disk.h"

#include "formats/bytes.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool disk_is_missing(os_error error)
{
    return error == ENOENT;
}

os_error disk_read(const char *path, size_t offset, size_t limit, ms_buffer *out)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    struct stat info;

    if (file < 0) {
        return errno;
    }
    os_error error = fstat(file, &info) == 0 ? OS_OK : errno;
    size_t left =
        error == OS_OK && (size_t)info.st_size > offset ? (size_t)info.st_size - offset : 0;
    if (left > limit || !buffer_reserve(out, left)) {
        error = left > limit ? OS_TOO_LARGE : ENOMEM;
    }
    while (left > 0 && error == OS_OK) {
        const ssize_t count = pread(file, out->data + out->size, left, info.st_size - (off_t)left);
        if (count <= 0) {
            error = count < 0 ? errno : EIO;
        } else {
            out->size += (size_t)count;
            left -= (size_t)count;
        }
    }
    close(file);
    return error;
}

os_error disk_append(const char *path, ms_bytes bytes, bool flush)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);

    if (file < 0) {
        return errno;
    }
    const ssize_t count = bytes.size > 0 ? write(file, bytes.data, bytes.size) : 0;
    os_error error = count < 0 || (flush && fsync(file) != 0) ? errno : OS_OK;
    if (error == OS_OK && (size_t)count != bytes.size) {
        error = ENOSPC;
    }
    close(file);
    return error;
}

os_error disk_rename(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0 ? OS_OK : errno;
}

os_error disk_remove(const char *path)
{
    return unlink(path) == 0 ? OS_OK : errno;
}

bool disk_is_folder(const char *path)
{
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

phrase disk_usual_folder(bool *portable)
{
    *portable = false;
    return (phrase){""};
}

void disk_make_folder(const char *path)
{
    mkdir(path, 0777);
}

os_error disk_list(const char *folder, bool folders, name_visitor visit, void *context)
{
    DIR *search = opendir(folder);

    if (search == NULL) {
        return errno;
    }
    for (const struct dirent *found = readdir(search); found != NULL; found = readdir(search)) {
        struct stat info;
        if (found->d_name[0] != '.' && fstatat(dirfd(search), found->d_name, &info, 0) == 0 &&
            (bool)S_ISDIR(info.st_mode) == folders) {
            visit(context, found->d_name,
                  (int64_t)info.st_mtim.tv_sec * 1000000 + info.st_mtim.tv_nsec / 1000);
        }
    }
    closedir(search);
    return OS_OK;
}

storage_claim disk_claim(const char *name, const char *path)
{
    const int file = open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    struct stat info;

    (void)name;
    /* A lock on a file that its last holder has just removed would keep nobody out. */
    if (file >= 0 &&
        (flock(file, LOCK_EX | LOCK_NB) != 0 || fstat(file, &info) != 0 || info.st_nlink == 0)) {
        close(file);
        return 0;
    }
    return (storage_claim)file + 1;
}

void disk_release(storage_claim claim, const char *path)
{
    unlink(path);
    close((int)claim - 1);
}

bool disk_claims_need_files(void)
{
    return true;
}
