#include "motion/physique.h"

const Field BODY_FIELDS[] = {
    {FIELD(Body, width, NUMBER), "Width of the box that collides.", "tiles", 0.1, 16, 0.7},
    {FIELD(Body, height, NUMBER), "Height of the box that collides.", "tiles", 0.1, 16, 1.4},
    {0},
};

const Field MOVE_FIELDS[] = {
    {FIELD(Moves, run_speed, NUMBER), "Top speed under its own power.", "tiles/s", 0, 200, 9},
    {FIELD(Moves, run_accel, NUMBER), "How hard it speeds up and brakes on the ground.", "tiles/s²", 0.1,
     100000, 60},
    {FIELD(Moves, air_accel, NUMBER), "How hard it steers in the air.", "tiles/s²", 0, 100000, 60},
    {FIELD(Moves, gravity, NUMBER), "Pull downward; 0 makes a flyer.", "tiles/s²", 0, 2000, 50},
    {FIELD(Moves, jump_height, NUMBER), "Peak of its highest jump.", "tiles", 0, 64, 4.4},
    {FIELD(Moves, max_fall_speed, NUMBER), "Top speed of a fall.", "tiles/s", 0.1, 1000, 25},
    {FIELD(Moves, min_jump_height, NUMBER), "Peak of a tapped jump; letting go cuts a jump short.", "tiles",
     0, 64},
    {FIELD(Moves, coyote_time, NUMBER), "How long after leaving a ledge it may still jump.", "s", 0, 1},
    {FIELD(Moves, jump_buffer, NUMBER), "How long before landing a press of jump still counts.", "s", 0, 1},
    {FIELD(Moves, apex_speed, NUMBER), "Gravity is halved below this speed while a jump is held.", "tiles/s",
     0, 50},
    {FIELD(Moves, corner_correction, NUMBER), "How far it is shifted round a corner that its head hits.",
     "tiles", 0, 1},
    {FIELD(Moves, climb_speed, NUMBER), "Speed on ladders.", "tiles/s", 0, 30},
    {FIELD(Moves, spring_height, NUMBER), "How high a spring throws it.", "tiles", 0, 64},
    {FIELD(Moves, wall_slide_speed, NUMBER), "Top speed of a fall while it presses on a wall.", "tiles/s", 0,
     100},
    {FIELD(Moves, wall_jump_height, NUMBER), "Peak of a jump off a wall.", "tiles", 0, 64},
    {FIELD(Moves, wall_jump_speed, NUMBER), "Speed away from the wall in a wall jump.", "tiles/s", 0, 200,
     10},
    {FIELD(Moves, wall_jump_reach, NUMBER), "How far from a wall it may jump off it.", "tiles", 0, 1},
    {FIELD(Moves, wall_kick_time, NUMBER), "How long a wall jump carries it away, whatever it steers.", "s",
     0, 1, 0.15},
    {FIELD(Moves, double_jump_height, NUMBER), "Peak of one more jump in the air.", "tiles", 0, 64},
    {FIELD(Moves, dash_speed, NUMBER), "Speed of a level dash; it has one between landings.", "tiles/s", 0,
     200},
    {FIELD(Moves, dash_time, NUMBER), "How long a dash lasts.", "s", 0.02, 2, 0.15},
    {FIELD(Moves, dash_freeze, NUMBER), "How long it hangs still before a dash.", "s", 0, 1},
    {FIELD(Moves, dash_cooldown, NUMBER), "Time from the end of a dash to the next.", "s", 0, 60, 0.2},
    {0},
};

const Field PHYSIQUE_FIELDS[] = {
    {FIELD(Physique, body, GROUP), "Its size.", .group = BODY_FIELDS},
    {FIELD(Physique, move, GROUP), "How it moves.", .group = MOVE_FIELDS},
    {0},
};
