#include "app/core/sound.h"

#include "formats/bytes.h"

#include <math.h>

enum { SAMPLE_RATE = 22050, SAMPLE_COUNT = SAMPLE_RATE * 7 / 10 };

static void write_little_endian(ms_buffer *out, uint32_t value, int byte_count)
{
    for (int i = 0; i < byte_count; i++) {
        write_u8(out, (int)(value >> 8 * i & 0xFF));
    }
}

static double tone(double hertz, double seconds, double decay)
{
    const double attack = fmin(1, seconds * 200);
    return seconds > 0 ? sin(6.283185 * hertz * seconds) * attack * exp(-decay * seconds) : 0;
}

ms_status sound_write(bool won, ms_buffer *out)
{
    static const double chord_hertz[] = {523.25, 659.25, 783.99, 1046.5};
    /* Format size; PCM and one channel; rate; bytes a second; bytes a frame and bits. */
    static const uint32_t format[] = {16, 0x10001, SAMPLE_RATE, SAMPLE_RATE * 2, 0x100002};
    ms_random random = ms_random_from_seed(0);
    double rumble = 0;

    write_text(out, "RIFF");
    write_little_endian(out, 36 + SAMPLE_COUNT * 2, 4);
    write_text(out, "WAVEfmt ");
    for (int i = 0; i < 5; i++) {
        write_little_endian(out, format[i], 4);
    }
    write_text(out, "data");
    write_little_endian(out, SAMPLE_COUNT * 2, 4);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        const double seconds = (double)i / SAMPLE_RATE;
        double level = 0;
        for (int note = 0; note < 4 && won; note++) {
            level += 0.2 * tone(chord_hertz[note], seconds - 0.08 * note, 8);
        }
        if (!won) {
            rumble += 0.06 * ((ms_random_below(&random, 2001) - 1000) / 1000.0 - rumble);
            level = 1.2 * rumble * exp(-7 * seconds) + 0.35 * tone(90 - 40 * seconds, seconds, 7);
        }
        write_little_endian(
            out, (uint32_t)(int32_t)(level * fmin(1, (SAMPLE_COUNT - i) / 1000.0) * INT16_MAX), 2);
    }
    return buffer_status(out);
}
