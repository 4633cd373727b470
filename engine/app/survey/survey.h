/// What `tobi check LEVEL` finds out about playing a level.
#pragma once

#include "app/survey/hands.h"

/// Of a cell that the player's feet can be in.
enum {
  FOOTING_STOOD = 1 << 0,
  FOOTING_STUCK = 1 << 1,      ///< the level cannot be finished from here
  FOOTING_UNFOLLOWED = 1 << 2, ///< no enemy can get here
  FOOTING_SAFE = 1 << 3,       ///< nor hit it from where one can get
};

typedef struct {
  Hands hands;
  Vec2 start;
  uint8_t *footings;    ///< for each cell, from the row above the level's top
  ARRAY(Vec2) places;   ///< for each cell whose middle can be stood on, where the feet are
  bool *reached;        ///< for each mark
  bool *walled_in;      ///< for each mark: only breakable blocks that were not struck keep the player from it
  bool stuck_by_blocks; ///< such blocks are all that keeps the player stuck in some place
  bool exit_reached;
  bool finished;  ///< `hands` played it to its end
  bool cut_short; ///< what was not reached may yet be reachable
  int enemies;
  long long states;
} Survey;

static inline uint8_t *survey_footing(const Survey *survey, Vec2 feet) {
  const Tilemap *tiles = &survey->hands.game->level.tiles;
  size_t row = (size_t)clamp(feet.y + 0.99, 0, tiles->height);
  return &survey->footings[row * (size_t)tiles->width + (size_t)clamp(feet.x, 0, tiles->width - 1)];
}

/// Searches and plays `game`, which has just been loaded with a player and no encounter. It goes to each
/// switch and key, and breaks blocks while anything is out of reach, searching again after each.
Survey survey_tour(Game *game);

/// Finds where the enemies cannot follow: those that the level marks, or else those that `usual` starts with.
void survey_enemies(Survey *survey, const GameChoice *usual);

/// An exit in which the player starts is the way back, and does not count.
bool survey_is_exit(const Survey *survey, int mark);

bool survey_is_ever_stuck(const Survey *survey);
void survey_free(Survey *survey);
