# A sentry with a tall bow.
figure: fighter
headgear: cap
carries: quiver
weapon: bow
poses: {aim: draw, throw: loose}
stoop: -4
ink: "#070b03"
rim: "#e2f59a"
glow: "#c4f03c"
scarf: {color: "#c4f03c", length: 0.4, width: 0.06, tails: 1, tied: head}
