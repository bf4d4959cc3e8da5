/* Text for people, in UTF-8. English stands in the source and is the key to the translations in
 * res/text. Whatever a translation lacks stays English. Safe to call from any thread.
 *
 * scripts/update-text finds only a literal that is the macro's whole argument. Mark any other with
 * N_, as in TR(language, won ? N_("Won") : N_("Lost")). */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include <stdbool.h>
#include <stdint.h>

typedef const struct text_catalog *text_language;
extern const struct text_catalog text_english_catalog;
#define text_english (&text_english_catalog)

/* English is the first. */
int text_language_count(void);
text_language text_language_at(int index);

/* The closest to a BCP 47 tag such as "es-MX", or else English. */
text_language text_language_for(const char *tag);

const char *text_language_tag(text_language language);

/* The language's own name for itself. */
const char *text_language_name(text_language language);

/* The font face that it prefers, or NULL, and its Windows character set, or 0. */
const char *text_language_font(text_language language);
int text_language_charset(text_language language);

/* Passed by value, so that calls nest: SAY(language, "{0} s", text_int(3).text). Longer text is
 * cut between characters. */
typedef struct {
    char text[1024];
} phrase;

typedef struct {
    char text[24];
} numeral;

/* Mark a string for TR or SAY to look up later. A context tells apart two meanings of one word. */
#define N_(text) text
#define N_IN(context, text) context "\004" text

/* The result lasts as long as `text` does. */
#define TR(language, text) text_get(language, text)
#define TR_IN(language, context, text) text_get(language, context "\004" text)

/* SAY(language, text, arguments...) translates, and fills in {0} to {9}. The arguments are never
 * searched for placeholders themselves. */
#define SAY(language, ...) text_say(language, TEXT_LIST(__VA_ARGS__))
#define SAY_IN(language, context, ...) text_say(language, TEXT_LIST(context "\004" __VA_ARGS__))

/* SAY_COUNT(language, n, singular, plural, arguments...). `n` only picks the form: to show it, pass
 * text_int(n).text too. */
#define SAY_COUNT(language, n, ...) text_say_count(language, n, TEXT_LIST(__VA_ARGS__))

/* Variable arguments take less code than an array. The array is never made, but checks the types.
 */
#define TEXT_LIST(...)                                                                             \
    (int)(sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *)), __VA_ARGS__
const char *text_get(text_language language, const char *text);
phrase text_say(text_language language, int count, const char *text, ...);
phrase text_say_count(text_language language, int64_t n, int count, const char *singular,
                      const char *plural, ...);

phrase text_copy(const char *text);

/* These leave out whichever side is empty: "One. Two.", "one · two", and by any "{0}, {1}". */
phrase text_sentences(text_language language, const char *first, const char *second);
phrase text_fields(text_language language, const char *first, const char *second);
phrase text_pair(text_language language, const char *joiner, const char *first, const char *second);

/* For ASCII, Latin-1 and Cyrillic initials, also after ¿ or ¡. */
phrase text_capitalise(phrase sentence);

numeral text_int(int64_t value);

/* Cut, not rounded, to `decimals` places (2 or 3), as a stopwatch would. */
numeral text_seconds(int64_t time_ms, int decimals);

/* Rounded to two places. */
numeral text_decimal(double value);

/* A whole percentage that is 0 or 100 only for exactly 0 or 1. */
int text_whole_percent(double chance);

phrase text_chance(text_language language, double chance, bool exact);

#endif
