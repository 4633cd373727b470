name: boss
