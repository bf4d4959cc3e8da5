/* Checks a number that the player typed. */
#ifndef APP_FIELD_H
#define APP_FIELD_H

typedef enum {
    FIELD_OK,
    FIELD_EMPTY,
    FIELD_NOT_A_NUMBER,
    FIELD_TOO_SMALL,
    FIELD_TOO_LARGE
} field_fault;

/* Sets `*value` only for FIELD_OK. Full-width digits count, since input methods type them. */
field_fault field_parse(const char *typed, int least, int most, int *value);

#endif
