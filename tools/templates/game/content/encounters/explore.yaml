title: Reach the top of the tower
