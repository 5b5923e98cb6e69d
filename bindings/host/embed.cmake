# Writes the Lua library in SOURCE_DIR, less the command, to the C file OUTPUT.
file(GLOB_RECURSE files RELATIVE ${SOURCE_DIR} ${SOURCE_DIR}/mazekit/*.lua)
list(FILTER files EXCLUDE REGEX "^mazekit/cli/")

set(arrays "")
set(entries "")
foreach(file ${files})
  string(MAKE_C_IDENTIFIER ${file} name)
  string(REGEX REPLACE "(/init)?\\.lua$" "" module ${file})
  string(REPLACE "/" "." module ${module})
  file(READ ${SOURCE_DIR}/${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND arrays "static const unsigned char ${name}[] = {${bytes}};\n")
  string(APPEND entries "  {\"${module}\", \"@${file}\", ${name}, sizeof ${name}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"host/builtin.h\"\n${arrays}"
  "const mzl_builtin mzl_builtins[] = {\n${entries}  {0},\n};\n")
