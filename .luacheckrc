-- For ./dev lint, which takes the % of Lua 4's upvalues out of a file before luacheck reads it.
std = 'lua51'
max_line_length = 120
codes = true

-- The runtime goes into mods, so it has only what the game offers.
local gameGlobals = {}
for line in io.lines('tests/data/lua/game_names.txt') do
    for name in (line:match('^function (%S+)') or line:match('^value (.*)') or ''):gmatch('%S+') do
        table.insert(gameGlobals, name)
    end
end
stds.game = {read_globals = gameGlobals}
files['resources/lua/runtime_*.lua'] = {std = 'game', globals = {'PsyRuntime', 'PsyRules', 'PsyActor'}}

-- These run in a LuaMachine, beside a level's scripts.
files['resources/lua/game_*.lua'] = {globals = {'game'}, read_globals = {'compile'}}
