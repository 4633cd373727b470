#include "world/buttons.h"

#include "base/text.h"

#include <string.h>

static int find(const Buttons *buttons, const char *name) {
  int index = 0;
  while (index < buttons->count && !text_same(buttons->items[index].name, name)) index++;
  return index;
}

bool buttons_set(Buttons *buttons, const char *name, bool down) {
  int index = find(buttons, name);
  if (index == BUTTON_LIMIT || strlen(name) > BUTTON_NAME_LIMIT) return false;
  Button *button = &buttons->items[index];
  if (index == buttons->count) memcpy(buttons->items[buttons->count++].name, name, strlen(name) + 1);
  button->pressed |= down && !button->down;
  button->down = down;
  return true;
}

const Button *buttons_get(const Buttons *buttons, const char *name) {
  static const Button UP;
  int index = find(buttons, name);
  return index < buttons->count ? &buttons->items[index] : &UP;
}

void buttons_settle(Buttons *buttons) {
  for (int i = 0; i < buttons->count; i++) buttons->items[i].pressed = false;
}
