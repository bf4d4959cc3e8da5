#include "os/os.h"
#include "os/registry.h"

#include <iconv.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

const registry_verbs *const registry = NULL;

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
    iconv_t converter = iconv_open("UTF-8", code_page == MS_CODE_PAGE_UTF16_LE   ? "UTF-16LE"
                                            : code_page == MS_CODE_PAGE_UTF16_BE ? "UTF-16BE"
                                                                                 : name);
    if ((intptr_t)converter == -1) {
        return false;
    }
    /* The second call gives the last letter, which waits for an accent in some code pages. */
    const bool valid = iconv(converter, &in, &text.size, &utf8, &room) != (size_t)-1 &&
                       iconv(converter, NULL, NULL, &utf8, &room) != (size_t)-1;
    *utf8 = '\0';
    iconv_close(converter);
    return valid;
}

ms_read_options os_read_options(void)
{
    return (ms_read_options){os_decode, .system_code_page = MS_CODE_PAGE_WESTERN};
}

uint64_t os_fresh_seed(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

void os_pause(int ms)
{
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

int os_processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (int)count : 1;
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
