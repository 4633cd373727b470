# The look of cells and moving platforms that a level has no art for.
ink: "#080b1a"
grain: "#131a33"
edge: "#a9dcec" # where the moon lights a top
side: "#33507f"
danger: "#ff6a55"
spring: "#8dffc4"
door: "#ffa24a"
doors: [door, gate] # a solid cell is drawn as a door under a mark whose name or class has one of these
lantern: "#ffb45e"
