# For teaching an enemy that has a brain; name it here. See the page on learning in the manual.
player: guard
