"""What rules did and why, as plain data in word positions. The way in to the engine."""
