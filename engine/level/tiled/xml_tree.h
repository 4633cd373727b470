/// Tiled's XML as nodes, arranged as its JSON is, so that one reader serves both.
#pragma once

#include "level/map/draft.h"

/// The document in `text`, with the name of its root element as its `type`; NULL after a fault.
/// Cells stay text, as `json_tree_parse` leaves them, and so do the points of a polygon.
Node *xml_tree_parse(Draft *draft, char *text, const char *name);
