/// A search tells the timing of moving platforms roughly at first. What it reaches that way is certain; what
/// it misses is not, until the platforms nearby have been looked at closely.
#pragma once

#include "app/survey/reach.h"

/// Has the next search look closely at each platform that was not boarded, or that is near a landmark that
/// was missed or a place from which none of the bits `hope` can be got. With `all`, it is every platform.
/// Returns whether any is new.
bool doubts_raise(Reach *reach, const Landmarks *landmarks, uint64_t hope, bool all);
