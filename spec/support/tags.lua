-- Specs run under wine too, but for those with one of two tags: #posix needs a POSIX shell, and
-- #optional needs cairo, giflib, libjpeg or LuaExpat, which that build lacks. A third tag,
-- #slow, keeps a long spec to scripts/test.
local tags = {}

-- The tag, if any, for a spec of a format, or of a file by its name.
function tags.of_format(name)
  local optional = { gif = true, jpg = true, pdf = true, tmx = true }
  return optional[name:match "%w*$"] and " #optional" or ""
end

return tags
