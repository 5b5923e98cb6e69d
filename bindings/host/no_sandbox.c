/* LuaJIT's hooks do not run in compiled loops, so nothing could hold a script to its limits. */
#include <mazekit/script.h>

mzk_status mzk_run_sandboxed(const mzk_script *script, mzk_script_result *result) {
  (void)script;
  *result = (mzk_script_result){.message = "the sandbox needs Lua 5.4, and this build has LuaJIT"};
  return MZK_UNSUPPORTED;
}
