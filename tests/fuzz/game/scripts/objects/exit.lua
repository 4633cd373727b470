return level.wait_to_enter
