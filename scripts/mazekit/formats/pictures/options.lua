-- The options that every kind of picture takes.
-- stylua: ignore
return {
  "size", "colors", "title", "heat", "view", "entrances", "symbols", "caption", "coordinates",
  "corridors",
}
