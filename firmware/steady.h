/* Tells when the stand is at rest, and thins its readings then, to let the host sleep. */
#pragma once

#include <stdbool.h>

#include "protocol.h"

/* As if the reading had moved. */
void steady_disturb(void);

void steady_note_reading(uint16_t level);
void steady_note_batch(const struct samples *batch);

/* These two speak of the last batch that was noted. */
bool steady_at_rest(void);
/* The first readings of that batch and of those before it, or NULL if they fill no frame. */
const struct samples *steady_thinned(void);
