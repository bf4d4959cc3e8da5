#include "os/disk.h"

#include "formats/bytes.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool disk_is_missing(os_error error)
{
    return error == ENOENT;
}

bool disk_is_taken(os_error error)
{
    return error == EEXIST;
}

bool disk_is_busy(os_error error)
{
    return error == EBUSY;
}

static os_error read_up_to(int file, size_t most, ms_buffer *out)
{
    enum { PIECE_BYTES = 1 << 20 };

    for (ssize_t count = 1; most > 0 && count > 0; most -= (size_t)count) {
        const size_t wanted = most < PIECE_BYTES ? most : PIECE_BYTES;
        if (!buffer_reserve(out, wanted)) {
            return ENOMEM;
        }
        count = read(file, out->data + out->size, wanted);
        if (count < 0) {
            return errno;
        }
        out->size += (size_t)count;
    }
    return OS_OK;
}

static os_error read_span(int file, disk_span span, ms_buffer *out)
{
    const size_t before = out->size;
    struct stat info;

    if (fstat(file, &info) != 0 || S_ISDIR(info.st_mode)) {
        return EISDIR;
    }
    if (S_ISFIFO(info.st_mode) || S_ISSOCK(info.st_mode) || isatty(file)) {
        const os_error error = read_up_to(file, span.limit + !span.cut, out);
        return out->size - before > span.limit ? OS_TOO_LARGE : error;
    }
    const uint64_t size = (uint64_t)info.st_size;
    const uint64_t left = size > span.offset ? size - span.offset : 0;
    const size_t wanted = left < span.limit ? (size_t)left : span.limit;
    if (wanted < left && !span.cut) {
        return OS_TOO_LARGE;
    }
    if (!buffer_reserve(out, wanted)) {
        return ENOMEM;
    }
    return lseek(file, (off_t)span.offset, SEEK_SET) < 0 ? errno : read_up_to(file, wanted, out);
}

os_error disk_read(const char *path, disk_span span, ms_buffer *out)
{
    const int file = open(path, O_RDONLY);

    if (file < 0) {
        return errno;
    }
    const os_error error = read_span(file, span, out);
    close(file);
    return error;
}

os_error disk_write(const char *path, disk_writing how, ms_bytes bytes, bool flush)
{
    const int file =
        open(path, O_WRONLY | O_CREAT | (how == DISK_APPEND ? O_APPEND : O_EXCL), 0666);

    if (file < 0) {
        return errno;
    }
    const ssize_t count = bytes.size > 0 ? write(file, bytes.data, bytes.size) : 0;
    os_error error = count < 0 || (flush && fsync(file) != 0) ? errno : OS_OK;
    if (error == OS_OK && (size_t)count != bytes.size) {
        error = ENOSPC;
    }
    if (error != OS_OK && how == DISK_CREATE) {
        unlink(path);
    } else if (error != OS_OK && count > 0 &&
               ftruncate(file, lseek(file, 0, SEEK_CUR) - count) != 0) {
        error = errno;
    }
    close(file);
    return error;
}

/* A journalling file system writes a rename before anything that is flushed after it. */
os_error disk_rename(const char *path, const char *new_path, bool flush)
{
    (void)flush;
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

os_error disk_list(const char *folder, name_visitor visit, void *context)
{
    DIR *search = opendir(folder);

    if (search == NULL) {
        return errno;
    }
    for (const struct dirent *found = readdir(search); found != NULL; found = readdir(search)) {
        const char *name = found->d_name;
        struct stat info;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
            continue;
        }
        /* A broken link is a file that cannot be read. */
        if (fstatat(dirfd(search), name, &info, 0) == 0 ||
            fstatat(dirfd(search), name, &info, AT_SYMLINK_NOFOLLOW) == 0) {
            visit(context, &(found_name){name, S_ISDIR(info.st_mode),
                                         (int64_t)info.st_mtim.tv_sec * 1000000 +
                                             info.st_mtim.tv_nsec / 1000,
                                         (uint64_t)info.st_size});
        }
    }
    closedir(search);
    return OS_OK;
}

/* Nobody holds a file that cannot be made. The write that follows then names the true cause. */
#define CLAIM_WITHOUT_FILE UINTPTR_MAX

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
    return file >= 0 ? (storage_claim)file + 1 : CLAIM_WITHOUT_FILE;
}

void disk_release(storage_claim claim, const char *path)
{
    if (claim != CLAIM_WITHOUT_FILE) {
        unlink(path);
        close((int)claim - 1);
    }
}

bool disk_claims_need_files(void)
{
    return true;
}
