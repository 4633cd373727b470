".": {}
"#": {cell: [solid]}
"=": {cell: [one_way]}
"H": {cell: [ladder]}
"^": {cell: [hazard]}
"/": {cell: [solid], slope: [0, 1]}
"S": {cell: [spring]}
"%": {cell: [solid, breakable]}
"$": {cost: 20}
"P": {player: hero}
"N": {enemy: walker}
"B": {prop: crate}
"X": {name: exit}
