"""Tables and charts, and a renderer for each medium. Nothing here scores anything."""
