/// At first a search tells the timing of moving platforms roughly, and gives up jumps that others outdo. What
/// it reaches that way is certain; what it misses is not, until it has looked closely there.
#pragma once

#include "app/survey/reach.h"

/// Has the next search look closely at each platform that was not boarded, or that is near a landmark that
/// was missed or a place from which none of the bits `hope` can be got. With `all`, it is every platform.
/// From such places it is also to follow every jump to its end. Returns whether that is anything new.
bool doubts_raise(Reach *reach, const Landmarks *landmarks, uint64_t hope, bool all);
