# How the `fighter` figure moves. Each pose runs through its `keys` in `seconds`, as `frames` pictures; it repeats
# with `loop`, and otherwise holds its last key.
#
# Places are [forward, up] in body heights: `hip` and `feet` from the ground under the body, `hands` from the shoulder.
# The near hand and foot come first. `lean` tips the back forward, in degrees. With `blade`
# the weapon is out, that many degrees above forward. With `bow`, the far hand holds that.
idle:
  {loop: true, seconds: 1.6, frames: 8, keys: [
    {hip: [0, 0.44], lean: 6, hands: [[0.13, -0.24], [-0.17, -0.24]], feet: [[0.17, 0], [-0.18, 0]]},
    {hip: [0, 0.42], lean: 9, hands: [[0.14, -0.23], [-0.19, -0.23]], feet: [[0.17, 0], [-0.18, 0]]}]}
run:
  {loop: true, seconds: 0.42, frames: 12, keys: [
    {hip: [0, 0.41], lean: 32, hands: [[-0.3, -0.06], [0.16, -0.12]], feet: [[0.29, 0.03], [-0.37, 0.17]]},
    {hip: [0, 0.38], lean: 35, hands: [[-0.2, -0.18], [0.08, -0.2]], feet: [[0.0, 0], [-0.2, 0.28]]},
    {hip: [0, 0.44], lean: 31, hands: [[0.07, -0.2], [-0.22, -0.16]], feet: [[-0.3, 0.03], [0.17, 0.2]]},
    {hip: [0, 0.41], lean: 32, hands: [[0.16, -0.12], [-0.3, -0.06]], feet: [[-0.37, 0.17], [0.29, 0.03]]},
    {hip: [0, 0.38], lean: 35, hands: [[0.08, -0.2], [-0.2, -0.18]], feet: [[-0.2, 0.28], [0.0, 0]]},
    {hip: [0, 0.44], lean: 31, hands: [[-0.22, -0.16], [0.07, -0.2]], feet: [[0.17, 0.2], [-0.3, 0.03]]}]}
jump:
  {seconds: 0.2, frames: 4, keys: [
    {hip: [0, 0.48], lean: 10, hands: [[-0.2, -0.24], [0.2, 0.1]], feet: [[0.08, 0.12], [-0.14, -0.02]]},
    {hip: [0, 0.47], lean: 20, hands: [[-0.31, -0.1], [0.22, -0.02]], feet: [[0.14, 0.27], [-0.27, 0.06]]}]}
fall:
  {seconds: 0.25, frames: 4, keys: [
    {hip: [0, 0.47], lean: 18, hands: [[-0.31, 0], [0.27, -0.06]], feet: [[0.16, 0.24], [-0.2, 0.18]]},
    {hip: [0, 0.47], lean: 6, hands: [[-0.3, 0.12], [0.31, 0.06]], feet: [[0.16, 0.02], [-0.17, 0.16]]}]}
land:
  {seconds: 0.12, frames: 3, keys: [
    {hip: [-0.04, 0.25], lean: 42, hands: [[0.06, -0.32], [-0.3, 0.05]], feet: [[0.2, 0], [-0.24, 0]]},
    {hip: [0, 0.38], lean: 18, hands: [[0.13, -0.26], [-0.24, -0.16]], feet: [[0.18, 0], [-0.2, 0]]}]}
climb:
  {loop: true, seconds: 0.45, frames: 8, keys: [
    {hip: [-0.1, 0.46], lean: 6, hands: [[0.2, 0.24], [0.2, -0.04]], feet: [[0.08, 0.02], [0.1, 0.27]]},
    {hip: [-0.1, 0.46], lean: 6, hands: [[0.2, -0.04], [0.2, 0.24]], feet: [[0.1, 0.27], [0.08, 0.02]]}]}
wall: # with its back to the wall
  {keys: [{hip: [-0.06, 0.42], lean: 8, hands: [[0.24, -0.16], [-0.2, 0.22]], feet: [[-0.17, 0.24], [-0.19, -0.03]]}]}
dash:
  {keys: [{hip: [-0.08, 0.38], lean: 66, hands: [[-0.33, 0.06], [-0.3, 0.13]], feet: [[0.1, 0.14], [-0.53, 0.2]]}]}
aim:
  {seconds: 0.12, frames: 3, keys: [
    {hip: [0, 0.42], lean: 4, hands: [[-0.12, 0.1], [0.2, -0.12]], feet: [[0.2, 0], [-0.2, 0]]},
    {hip: [-0.05, 0.39], lean: -12, hands: [[-0.27, 0.17], [0.32, 0.02]], feet: [[0.27, 0], [-0.22, 0]]}]}
throw:
  {seconds: 0.1, frames: 3, keys: [
    {hip: [0, 0.39], lean: 12, hands: [[0.2, 0.22], [-0.1, -0.2]], feet: [[0.27, 0], [-0.24, 0]]},
    {hip: [0.06, 0.35], lean: 34, hands: [[0.34, 0.02], [-0.3, 0.04]], feet: [[0.28, 0], [-0.33, 0]]}]}
windup:
  {seconds: 0.16, frames: 4, keys: [
    {hip: [0, 0.41], lean: 4, blade: 80, hands: [[0.14, 0.12], [0.12, 0.04]], feet: [[0.2, 0], [-0.2, 0]]},
    {hip: [-0.07, 0.35], lean: -10, blade: 148, hands: [[-0.14, 0.29], [0.3, -0.04]], feet: [[0.3, 0], [-0.26, 0]]}]}
slash:
  {seconds: 0.1, frames: 4, keys: [
    {hip: [0.04, 0.37], lean: 18, blade: 50, hands: [[0.27, 0.17], [-0.15, -0.15]], feet: [[0.3, 0], [-0.28, 0]]},
    {hip: [0.1, 0.3], lean: 42, blade: -22, hands: [[0.31, -0.1], [-0.3, 0.1]], feet: [[0.35, 0], [-0.36, 0]]}]}
brace: # a spear, before and in its thrust
  {seconds: 0.2, frames: 4, keys: [
    {hip: [0, 0.41], lean: 4, blade: 40, hands: [[0.05, -0.2], [0.2, -0.1]], feet: [[0.2, 0], [-0.2, 0]]},
    {hip: [-0.12, 0.34], lean: -6, blade: 4, hands: [[-0.26, -0.14], [0.24, -0.12]], feet: [[0.24, 0], [-0.32, 0]]}]}
thrust:
  {seconds: 0.08, frames: 3, keys: [
    {hip: [0.02, 0.35], lean: 16, blade: 2, hands: [[0.1, -0.14], [0.26, -0.12]], feet: [[0.3, 0], [-0.3, 0]]},
    {hip: [0.13, 0.3], lean: 38, blade: 0, hands: [[0.31, -0.04], [0.14, -0.06]], feet: [[0.38, 0], [-0.33, 0]]}]}
draw: # a bow
  {bow: drawn, seconds: 0.3, frames: 5, keys: [
    {hip: [0, 0.43], lean: 4, hands: [[0.18, 0.1], [0.28, 0.1]], feet: [[0.18, 0], [-0.18, 0]]},
    {hip: [0, 0.4], lean: -4, hands: [[-0.1, 0.04], [0.35, 0.04]], feet: [[0.27, 0], [-0.25, 0]]}]}
loose:
  {bow: loosed, keys: [{hip: [0, 0.4], lean: -6, hands: [[-0.31, 0.08], [0.35, 0.04]], feet: [[0.27, 0], [-0.25, 0]]}]}
charge:
  {loop: true, seconds: 0.4, frames: 6, keys: [
    {hip: [0, 0.33], lean: -4, hands: [[0.27, 0.19], [-0.27, 0.19]], feet: [[0.3, 0], [-0.3, 0]]},
    {hip: [0, 0.35], lean: -8, hands: [[0.25, 0.23], [-0.25, 0.23]], feet: [[0.3, 0], [-0.3, 0]]}]}
hurt:
  {keys: [{hip: [0, 0.44], lean: -28, hands: [[0.28, 0.02], [0.2, 0.2]], feet: [[0.26, 0.14], [-0.02, 0.02]]}]}
death:
  {seconds: 0.5, frames: 10, keys: [
    {hip: [0, 0.45], lean: -30, hands: [[0.25, 0.15], [-0.2, 0.24]], feet: [[0.2, 0.1], [-0.06, 0]]},
    {hip: [-0.04, 0.26], lean: 8, hands: [[0.08, -0.32], [-0.08, -0.32]], feet: [[-0.2, 0.02], [-0.28, 0.02]]},
    {hip: [0, 0.2], lean: 55, hands: [[0.16, -0.28], [0.05, -0.3]], feet: [[-0.26, 0.02], [-0.33, 0.02]]},
    {hip: [0.05, 0.09], lean: 88, hands: [[0.3, -0.06], [-0.25, -0.06]], feet: [[-0.42, 0.04], [-0.38, 0.1]]}]}
