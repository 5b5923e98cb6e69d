-- Files and programs, for specs that leave the interpreter.
local shell = {}

-- The build under test is the one that the core comes from.
shell.BUILD = package.searchpath("mazekit.core", package.cpath):match "^(.*)/lib/lua/"
shell.MAZEKIT = shell.BUILD .. "/bin/mazekit"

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

-- Returns standard output, standard error and the exit code.
function shell.run(command, input)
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

function shell.mazekit(arguments, input)
  return shell.run(shell.MAZEKIT .. " " .. arguments, input)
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

function shell.in_folder(action)
  local folder = shell.lines("mktemp -d")[1]
  local ok, result = pcall(action, folder)
  shell.run("rm -rf " .. folder)
  if not ok then
    error(result, 0)
  end
  return result
end

return shell
