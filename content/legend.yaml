# What each character of a text level stands for.
#
#   cell:   any of solid, one_way, ladder, hazard, spring, forbidden, breakable
#   slope:  the height of a solid cell's floor at its left and right edges, in tiles
#   cost:   a route counts the time that it spends in the cell 1 + cost times
#   player, enemy, prop:  the kind of actor or prop whose feet are in the cell
#   name:   of a mark on the cell, by which scripts find it; the name of a file in objects/ places that

".": {}
" ": {}
"#": {cell: [solid]}
"=": {cell: [one_way]}
"H": {cell: [ladder]}
"^": {cell: [hazard]}
"/": {cell: [solid], slope: [0, 1]}
"\\": {cell: [solid], slope: [1, 0]}
"S": {cell: [spring]}
"x": {cell: [forbidden]}
"$": {cost: 20}
"%": {cell: [solid, breakable]}
"D": {cell: [solid], name: door}

"P": {player: player}
"N": {enemy: ninja}
"C": {enemy: crow}
"E": {enemy: ear_hunter}
"O": {enemy: eye_hunter}
"e": {enemy: ear_guard}
"o": {enemy: eye_guard}
"B": {prop: crate}

"X": {name: exit}
"*": {name: coin}
"+": {name: heart}
"F": {name: checkpoint}
"@": {name: darkness}

"|": {cell: [solid], name: gate}
"&": {name: knot}
"Q": {name: ring}
"U": {name: well}
