-- Files and programs, for specs that leave the interpreter.
local shell = {}

-- The build under test is the one that the core comes from.
shell.BUILD = package.searchpath("mazekit.core", package.cpath):match "^(.*)/lib/lua/"
shell.MAZEKIT = shell.BUILD .. "/bin/mazekit"
shell.IS_WINDOWS = package.config:find "^\\" ~= nil
shell.NULL = shell.IS_WINDOWS and "NUL" or "/dev/null"

function shell.temporary_name()
  local name = os.tmpname() -- which on Windows may lie at the root of the drive
  return shell.IS_WINDOWS and os.getenv "TEMP" .. "\\" .. name:match("[^\\]*$"):gsub("%.", "-")
    or name
end

function shell.quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

function shell.read(name)
  local file = assert(io.open(name, "rb"))
  local bytes = file:read "*a"
  file:close()
  return bytes
end

function shell.write(name, bytes)
  local file = assert(io.open(name, "wb"))
  assert(file:write(bytes))
  assert(file:close())
  return name
end

-- By way of cmd.exe. Words may be quoted as for a POSIX shell.
local function run_on_windows(program, arguments, input)
  local stem = shell.temporary_name()
  shell.write(stem .. ".in", input or "")
  -- os.execute may give errno in place of the exit code.
  local batch = "@%s %s <%%0.in >%%0.out 2>%%0.err\r\n@echo %%errorlevel%%\r\n"
  arguments = arguments:gsub("'(.-)'", '"%1"'):gsub("%%", "%%%%")
  shell.write(stem .. ".bat", batch:format(program:gsub("/", "\\"), arguments))
  local pipe = assert(io.popen(stem))
  local code = tonumber(pipe:read "*a")
  pipe:close()
  local output, messages = shell.read(stem .. ".out"), shell.read(stem .. ".err")
  for _, extension in ipairs { ".bat", ".in", ".out", ".err" } do
    os.remove(stem .. extension)
  end
  return output, messages, code
end

-- Returns standard output, standard error and the exit code. A spec that comes here is tagged #posix.
function shell.run(command, input)
  assert(not shell.IS_WINDOWS, "this spec needs a POSIX shell, and the tag #posix")
  local stdin, stderr = shell.write(os.tmpname(), input or ""), os.tmpname()
  -- Under ASan, the shell's tools are not ours to check for leaks.
  local line = "export ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0; (%s) <%s 2>%s; printf ' %%d' $?"
  local pipe = assert(io.popen(line:format(command, stdin, stderr)))
  local output = pipe:read "*a"
  pipe:close()
  local messages = shell.read(stderr)
  os.remove(stdin)
  os.remove(stderr)
  local code = output:sub(-4):match "%d+$"
  return output:sub(1, -#code - 2), messages, tonumber(code)
end

-- As `run`, for one of the build's programs, on any system.
function shell.program(name, arguments, input)
  if shell.IS_WINDOWS then
    return run_on_windows(shell.BUILD .. "/" .. name .. ".exe", arguments or "", input)
  end
  return shell.run(("timeout 300 %s/%s %s"):format(shell.BUILD, name, arguments or ""), input)
end

function shell.mazekit(arguments, input)
  return shell.program("bin/mazekit", arguments, input)
end

-- Runs a command with a terminal as its input and output.
function shell.on_terminal(command, input)
  return shell.run("TERM=xterm script -qec " .. shell.quote(command) .. " /dev/null", input)
end

-- Talks to a command on a terminal: waits until each text has been shown, and then runs the shell
-- command after it, whose output is typed. Returns all that was shown.
function shell.converse(command, ...)
  local screen, steps, typist = os.tmpname(), { ... }, ""
  for index = 1, #steps, 2 do
    local wait = 'timeout 60 sh -c \'until grep -qF -- "$0" "$1"; do sleep 0.02; done\' %s %s; '
    typist = typist .. wait:format(shell.quote(steps[index]), screen) .. steps[index + 1] .. "; "
  end
  local line = "(%s) | NO_COLOR=1 TERM=xterm timeout 60 script -qefc %s %s"
  local shown = shell.run(line:format(typist, shell.quote(command), screen))
  os.remove(screen)
  return shown
end

function shell.lines(command)
  local lines = {}
  for line in shell.run(command):gmatch "[^\n]+" do
    lines[#lines + 1] = line
  end
  return lines
end

-- The names in a folder, perhaps only those with a pattern, in the order of their bytes.
function shell.list(folder, pattern)
  local names = {}
  for name in require("lfs").dir(folder) do
    names[#names + 1] = name ~= "." and name ~= ".." and name:find(pattern or "") and name or nil
  end
  table.sort(names)
  return names
end

function shell.in_folder(action)
  local folder = shell.temporary_name():gsub("\\", "/")
  os.remove(folder)
  assert(require("lfs").mkdir(folder))
  local ok, result = pcall(action, folder)
  os.execute((shell.IS_WINDOWS and "rmdir /s /q " .. folder:gsub("/", "\\") or "rm -rf " .. folder))
  if not ok then
    error(result, 0)
  end
  return result
end

return shell
