#include "steady.h"

#include <stddef.h>

/* Above a converter's own noise, and far less than the least step that can be calibrated. */
#define BAND 6
/* Half a second, in which the host has confirmed any lift or return. */
#define BATCHES_TO_SETTLE 25

static struct samples thinned;
static uint8_t count, settling;
static uint16_t reference;

void steady_disturb(void)
{
    settling = BATCHES_TO_SETTLE;
    count = 0;
}

void steady_note_reading(uint16_t level)
{
    if (level > reference + BAND || level + BAND < reference) {
        reference = level;
        steady_disturb();
    }
}

void steady_note_batch(const struct samples *batch)
{
    if (settling) {
        settling--;
        return;
    }
    if (count == SAMPLES_PER_FRAME)
        count = 0;
    if (count == 0)
        thinned.first_ticks = batch->first_ticks;
    thinned.levels[count++] = batch->levels[0];
}

bool steady_at_rest(void)
{
    return count > 0;
}

const struct samples *steady_thinned(void)
{
    return count == SAMPLES_PER_FRAME ? &thinned : NULL;
}
