#include "sensor.h"

#include <avr/io.h>
#include <stdbool.h>
#include <stddef.h>

#include "clock.h"
#include "steady.h"

#define INTERVAL MILLISECONDS(2)

static struct samples batch;
static uint8_t count;
static uint32_t sampled_at;
static bool converting;

void sensor_start(void)
{
    ADMUX = _BV(REFS0);
    DIDR0 = _BV(ADC0D);
    /* A 125 kHz converter clock, for all ten bits. */
    ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);
    sampled_at = clock_now;
}

void sensor_poll(void)
{
    if (converting) {
        if (bit_is_clear(ADCSRA, ADSC)) {
            uint16_t level = ADC;
            batch.levels[count++] = level;
            steady_note_reading(level);
            if (count == SAMPLES_PER_FRAME)
                steady_note_batch(&batch);
            converting = false;
        }
    } else if (clock_since(sampled_at) >= INTERVAL) {
        sampled_at += INTERVAL;
        if (count == SAMPLES_PER_FRAME)
            count = 0;
        if (count == 0)
            batch.first_ticks = sampled_at;
        ADCSRA |= _BV(ADSC);
        converting = true;
    }
}

const struct samples *sensor_take_batch(void)
{
    if (count < SAMPLES_PER_FRAME)
        return NULL;
    count = 0;
    return &batch;
}
