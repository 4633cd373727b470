# For any level: the enemies that it marks hunt from the start.
enemy: ninja # when it marks none
