"""Tells what rules did and why, in word positions. The harness uses this, never the engine."""
