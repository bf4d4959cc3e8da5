#include "text/text.h"

#include "text/catalog.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_ARGUMENTS = 10 }; /* {0} to {9} */

const struct text_catalog text_english_catalog = {.tag = "en", .name = "English"};

int text_language_count(void)
{
    int count = 1;

    while (catalog_translations[count - 1] != NULL) {
        count++;
    }
    return count;
}

text_language text_language_at(int index)
{
    return index > 0 && index < text_language_count() ? catalog_translations[index - 1]
                                                      : text_english;
}

static bool ends_subtag(char c)
{
    return c == '\0' || c == '-' || c == '_';
}

/* How many leading subtags are the same, whatever their case. */
static int shared_subtags(const char *a, const char *b)
{
    int count = 0;

    for (;; a++, b++) {
        if (ends_subtag(*a) && ends_subtag(*b)) {
            count++;
        } else if ((*a | 0x20) != (*b | 0x20)) {
            return count;
        }
        if (*a == '\0' || *b == '\0') {
            return count;
        }
    }
}

text_language text_language_for(const char *tag)
{
    text_language best = text_english;

    for (int i = 0; catalog_translations[i] != NULL; i++) {
        if (shared_subtags(tag, catalog_translations[i]->tag) > shared_subtags(tag, best->tag)) {
            best = catalog_translations[i];
        }
    }
    return best;
}

const char *text_language_tag(text_language language)
{
    return language->tag;
}

const char *text_language_name(text_language language)
{
    return language->name;
}

const char *text_language_font(text_language language)
{
    return language->font;
}

int text_language_charset(text_language language)
{
    return language->charset;
}

const char *text_get(text_language language, const char *text)
{
    const char *translation = catalog_find(language, text, 0);
    const char *context_end = strchr(text, '\004');

    if (translation != NULL) {
        return translation;
    }
    return context_end != NULL ? context_end + 1 : text;
}

static void append(phrase *out, size_t *used, const char *text, size_t length)
{
    if (length >= sizeof out->text - *used) {
        length = sizeof out->text - *used - 1;
        while (length > 0 && (text[length] & 0xC0) == 0x80) {
            length--;
        }
    }
    memcpy(out->text + *used, text, length);
    *used += length;
    out->text[*used] = '\0';
}

phrase text_copy(const char *text)
{
    phrase out;
    size_t used = 0;

    append(&out, &used, text, strlen(text));
    return out;
}

static phrase fill_in(const char *rest, int count, va_list given)
{
    const char *arguments[MAX_ARGUMENTS];
    phrase out = {""};
    size_t used = 0;

    count = count < MAX_ARGUMENTS ? count : MAX_ARGUMENTS;
    for (int i = 0; i < count; i++) {
        arguments[i] = va_arg(given, const char *);
    }
    while (*rest != '\0') {
        if (rest[0] == '{' && rest[1] >= '0' && rest[1] < '0' + count && rest[2] == '}') {
            append(&out, &used, arguments[rest[1] - '0'], strlen(arguments[rest[1] - '0']));
            rest += 3;
        } else {
            const size_t length = 1 + strcspn(rest + 1, "{");
            append(&out, &used, rest, length);
            rest += length;
        }
    }
    return out;
}

phrase text_say(text_language language, int count, const char *text, ...)
{
    va_list arguments;

    va_start(arguments, text);
    const phrase out = fill_in(text_get(language, text), count - 1, arguments);
    va_end(arguments);
    return out;
}

phrase text_say_count(text_language language, int64_t n, int count, const char *singular,
                      const char *plural, ...)
{
    const uint64_t amount = n < 0 ? 0 - (uint64_t)n : (uint64_t)n;
    const char *translation = language->plural_form != NULL
                                  ? catalog_find(language, singular, language->plural_form(amount))
                                  : NULL;
    const char *english = amount == 1 ? singular : plural;
    va_list arguments;

    va_start(arguments, plural);
    const phrase out = fill_in(translation != NULL ? translation : english, count - 2, arguments);
    va_end(arguments);
    return out;
}

phrase text_pair(text_language language, const char *joiner, const char *first, const char *second)
{
    if (first[0] == '\0' || second[0] == '\0') {
        return text_copy(first[0] == '\0' ? second : first);
    }
    return SAY(language, joiner, first, second);
}

phrase text_sentences(text_language language, const char *first, const char *second)
{
    return text_pair(language, N_IN("two sentences", "{0} {1}"), first, second);
}

phrase text_fields(text_language language, const char *first, const char *second)
{
    return text_pair(language, N_("{0} · {1}"), first, second);
}

static int capital_of(int letter)
{
    if ((letter >= 0xE0 && letter <= 0xFE && letter != 0xF7) ||
        (letter >= 0x430 && letter <= 0x44F)) {
        return letter - 0x20;
    }
    return letter >= 0x450 && letter <= 0x45F ? letter - 0x50 : letter;
}

phrase text_capitalise(phrase sentence)
{
    const bool inverted_mark =
        strncmp(sentence.text, "¿", 2) == 0 || strncmp(sentence.text, "¡", 2) == 0;
    uint8_t *initial = (uint8_t *)sentence.text + (inverted_mark ? 2 : 0);

    if (initial[0] >= 'a' && initial[0] <= 'z') {
        initial[0] -= 'a' - 'A';
    } else if ((initial[0] & 0xE0) == 0xC0 && (initial[1] & 0xC0) == 0x80) {
        const int capital = capital_of((initial[0] & 0x1F) << 6 | (initial[1] & 0x3F));
        initial[0] = (uint8_t)(0xC0 | capital >> 6);
        initial[1] = (uint8_t)(0x80 | (capital & 0x3F));
    }
    return sentence;
}

numeral text_int(int64_t value)
{
    numeral out;

    snprintf(out.text, sizeof out.text, "%" PRId64, value);
    return out;
}

numeral text_seconds(int64_t time_ms, int decimals)
{
    numeral out;

    snprintf(out.text, sizeof out.text, decimals == 2 ? "%d.%02d" : "%d.%03d",
             (int)(time_ms / 1000), (int)(time_ms % 1000) / (decimals == 2 ? 10 : 1));
    return out;
}

numeral text_decimal(double value)
{
    return text_seconds((int64_t)(value * 1000 + 5), 2);
}

int text_whole_percent(double chance)
{
    /* Rounded from the nearer end, so that a risk and its safety add up to 100. */
    const double nearer = chance > 0.5 ? 1 - chance : chance;
    const int rounded = (int)(nearer * 100 + 0.5 + 1e-9);
    const int percent = rounded == 0 && nearer > 0 ? 1 : rounded;

    return chance > 0.5 ? 100 - percent : percent;
}

phrase text_chance(text_language language, double chance, bool exact)
{
    const phrase percent = SAY(language, "{0}%", text_int(text_whole_percent(chance)).text);
    return exact ? percent : SAY(language, "about {0}", percent.text);
}
