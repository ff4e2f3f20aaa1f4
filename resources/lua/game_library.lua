-- The library of Lua 4.0, written in 5.1, for the scripts of a playtest. Whatever a script can make long runs here and
-- not in C, so that the machine counts it. It has no files and no tag methods.

---@param value any
---@param kind string
---@param name string The function that got it
local function check(value, kind, name)
    if type(value) ~= kind then
        error(("'%s' needs a %s, and got %s"):format(name, kind, type(value)), 0)
    end
end

---@param value any
---@param name string The function that got it
---@return integer
local function whole(value, name)
    check(tonumber(value) or value, 'number', name)
    return (math.modf(value))
end

---@param list table
---@param name string The function that got it
---@return integer # Its field n, or else its highest index
local function size(list, name)
    check(list, 'table', name)
    local n = rawget(list, 'n')
    return (math.modf(type(n) == 'number' and n or table.maxn(list)))
end

for name in ('next rawget rawset tonumber tostring type'):gmatch('%S+') do
    game[name] = _G[name]
end
for name in ('abs ceil deg exp floor frexp ldexp log log10 max min rad sqrt'):gmatch('%S+') do
    game[name] = math[name]
end
for name in ('char len lower sub upper'):gmatch('%S+') do
    game['str' .. name] = string[name]
end
for name in ('sin cos tan'):gmatch('%S+') do
    local ofRadians, inverse = math[name], math['a' .. name]
    game[name] = function(degrees) return ofRadians(math.rad(degrees)) end
    game['a' .. name] = function(ratio) return math.deg(inverse(ratio)) end
end
game.format, game.mod, game.PI, game._VERSION = string.format, math.fmod, math.pi, 'Lua 4.0'

---@param y number
---@param x number
---@return number degrees
function game.atan2(y, x)
    return math.deg(math.atan2(y, x))
end

local modulus = 2 ^ 31 - 1
local seed = 20050419

---@param value number
function game.randomseed(value)
    seed = whole(value, 'randomseed') % (modulus - 1) + 1
end

--- The same numbers in every playtest.
---@param low integer?
---@param high integer?
---@return number
function game.random(low, high)
    seed = seed * 48271 % modulus
    if not low then
        return seed / modulus
    end
    low, high = whole(high and low or 1, 'random'), whole(high or low, 'random')
    if low > high then
        error("'random' got an empty range", 0)
    end
    return low + math.floor(seed / modulus * (high - low + 1))
end

---@param list table
---@return integer
function game.getn(list)
    return size(list, 'getn')
end

---@param list table
---@param ... any A value, or a position and a value
function game.tinsert(list, ...)
    local n, count = size(list, 'tinsert'), select('#', ...)
    local position = count == 1 and n + 1 or whole(..., 'tinsert')
    rawset(list, 'n', n + 1)
    for index = n, position, -1 do
        rawset(list, index + 1, rawget(list, index))
    end
    rawset(list, position, (select(count, ...)))
end

---@param list table
---@param position integer?
---@return any
function game.tremove(list, position)
    local n = size(list, 'tremove')
    if n > 0 then
        position = whole(position or n, 'tremove')
        local removed = rawget(list, position)
        for index = position, n - 1 do
            rawset(list, index, rawget(list, index + 1))
        end
        rawset(list, 'n', n - 1)
        rawset(list, n, nil)
        return removed
    end
end

---@param list table
---@param isBefore function?
function game.sort(list, isBefore)
    local items = {}
    for index = 1, size(list, 'sort') do
        items[index] = rawget(list, index) or error("'sort' found nil among the items", 0)
    end
    table.sort(items, function(a, b)
        if isBefore then
            return isBefore(a, b)
        end
        return a < b
    end)
    for index, item in ipairs(items) do
        rawset(list, index, item)
    end
end

---@param items table
---@param visit function
---@return any # The first result that is not nil
function game.foreach(items, visit)
    check(items, 'table', 'foreach')
    for key, value in pairs(items) do
        local result = visit(key, value)
        if result then
            return result
        end
    end
end

---@param list table
---@param visit function
---@return any # The first result that is not nil
function game.foreachi(list, visit)
    for index = 1, size(list, 'foreachi') do
        local result = visit(index, rawget(list, index))
        if result then
            return result
        end
    end
end

---@param succeeded boolean
---@param ... any
---@return any ...
local function resultsOrNil(succeeded, ...)
    if succeeded then
        return ...
    end
    return nil
end

---@param callee function
---@param arguments table
---@param mode string? With an x in it, an error gives nil
---@return any ...
function game.call(callee, arguments, mode)
    local count = math.max(size(arguments, 'call'), 0)
    if mode and string.find(mode, 'x', 1, true) then
        return resultsOrNil(pcall(callee, unpack(arguments, 1, count)))
    end
    return callee(unpack(arguments, 1, count))
end

---@param text string
---@return any ...
function game.dostring(text)
    return compile('', text)()
end

---@return table
function game.globals()
    return game
end

---@param name string
---@return any
function game.getglobal(name)
    return game[name]
end

---@param name string
---@param value any
function game.setglobal(name, value)
    game[name] = value
end

---@param message string?
function game.error(message)
    error(tostring(message), 0)
end

---@param value any
---@param message string?
function game.assert(value, message)
    if not value then
        error('assertion failed! ' .. tostring(message or ''), 0)
    end
end

---@param text string
---@param count integer
---@return string
function game.strrep(text, count)
    return text == '' and '' or string.rep(text, math.min(count, 2 ^ 30))
end

---@param text string
---@param position integer?
---@return integer
function game.strbyte(text, position)
    return string.byte(text, position) or error("'strbyte' got a position outside the text", 0)
end

--- These have no effect unless the host gives them one.
function game.print() end
function game.collectgarbage() end
