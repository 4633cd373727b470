# The warning tone of a rope near its limit.
layers:
  beep: {wave: triangle, pitch: A5, decay: 0.12, gain: 0.14}
