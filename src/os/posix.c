#include "formats/bytes.h"
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

os_error os_read_file(const char *path, size_t limit, ms_buffer *out)
{
    const int file = open(path, O_RDONLY);
    struct stat info;

    if (file < 0) {
        return errno;
    }
    os_error error = fstat(file, &info) == 0 && (size_t)info.st_size > limit ? OS_TOO_LARGE : OS_OK;
    for (ssize_t count = 1; count > 0 && error == OS_OK;) {
        uint8_t chunk[1 << 16];
        count = read(file, chunk, sizeof chunk);
        if (count < 0) {
            error = errno;
        } else {
            write_bytes(out, chunk, (size_t)count);
            error = out->size > limit ? OS_TOO_LARGE : OS_OK;
        }
    }
    close(file);
    return out->failed ? ENOMEM : error;
}

static os_error write_whole(const char *path, const char *mode, ms_bytes bytes)
{
    FILE *file = fopen(path, mode);
    os_error error = OS_OK;

    if (file == NULL) {
        return errno;
    }
    if (fwrite(bytes.data, 1, bytes.size, file) != bytes.size || fflush(file) != 0 ||
        fsync(fileno(file)) != 0) {
        error = errno;
    }
    if (fclose(file) != 0 && error == OS_OK) {
        error = errno;
    }
    if (error != OS_OK) {
        unlink(path);
    }
    return error;
}

os_error os_replace_file(const char *path, ms_bytes bytes)
{
    char sibling[4200];

    if (snprintf(sibling, sizeof sibling, "%s.%d.tmp", path, getpid()) >= (int)sizeof sibling) {
        return ENAMETOOLONG;
    }
    os_error error = write_whole(sibling, "wb", bytes);
    if (error == OS_OK && rename(sibling, path) != 0) {
        error = errno;
        unlink(sibling);
    }
    return error;
}

os_error os_write_new_file(const char *path, ms_bytes bytes)
{
    return write_whole(path, "wbx", bytes);
}

bool os_means_missing(os_error error)
{
    return error == ENOENT;
}

bool os_means_taken(os_error error)
{
    return error == EEXIST;
}

phrase os_describe(os_error error)
{
    phrase out;

    snprintf(out.text, sizeof out.text, "%s.", strerror(error));
    return out;
}

bool os_decode(int code_page, ms_bytes text, char *utf8, size_t capacity)
{
    char name[16];
    char *in = (char *)text.data;
    size_t room = capacity - 1;

    snprintf(name, sizeof name, "CP%d", code_page);
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1) {
        return false;
    }
    const bool valid =
        text.size == 0 || iconv(converter, &in, &text.size, &utf8, &room) != (size_t)-1;
    *utf8 = '\0';
    iconv_close(converter);
    return valid;
}

uint64_t os_fresh_seed(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

int os_processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
}

bool os_stderr_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

typedef struct {
    void (*work)(void *context);
    void *context;
} task;

static void *run_task(void *argument)
{
    const task *t = argument;

    t->work(t->context);
    return NULL;
}

void os_run_parallel(int count, void (*work)(void *context), void *context)
{
    pthread_t threads[OS_MAX_THREADS];
    task t = {work, context};
    int started = 0;

    while (started + 1 < count && started < OS_MAX_THREADS &&
           pthread_create(&threads[started], NULL, run_task, &t) == 0) {
        started++;
    }
    work(context);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}
