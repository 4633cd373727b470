extends: menu_choose
layers:
  pluck: {notes: A4 D4}
