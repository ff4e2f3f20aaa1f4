-- The stand-in for the game, against which a playtest runs a level's scripts. It is Lua 5.1, and never goes into a mod.
-- It offers only calls that the game's own scripts are known to use, and is strict wherever the game is said to be.
--
-- A script holds objects. The stand-in keeps a record for each, which no script can reach, and the C++ an entity.
-- luacheck: globals standIn game

standIn = {
    -- Those of core/logic/play/natives.cpp are globals.
    native = _G,
    -- By object.
    records = {},
    -- The name of each object that was removed.
    removed = setmetatable({}, { __mode = 'k' }),
    seconds = 0,
    frameSeconds = 0,
}
local native, records, removed = standIn.native, standIn.records, standIn.removed

game.TRUE, game.FALSE = 1, 0

---A level's Lua has no booleans.
---@param holds any
---@return integer
function standIn.oneOrZero(holds)
    return holds and 1 or 0
end

---@param value any
---@return number|nil number Nil unless it is finite.
function standIn.number(value)
    local number = tonumber(value)
    return number and number - number == 0 and number or nil
end

---@param value any
---@return string|nil
function standIn.text(value)
    return (type(value) == 'string' or type(value) == 'number') and tostring(value) or nil
end

local readers = {
    n = standIn.number,
    s = standIn.text,
    e = function(value) return records[value] end,
    t = function(value) return type(value) == 'table' and value or nil end,
    a = function(value) return value end,
}

---Says that a call does nothing because of one of its arguments.
---@param name string
---@param position integer
---@param value any
function standIn.refuse(name, position, value)
    if removed[value] then
        native.warn('removed', name, removed[value])
    else
        native.warn('badArgument', name, position, type(value) == 'string' and "'" .. value .. "'"
            or standIn.text(value) or type(value))
    end
end

---@param name string
---@param signature string
---@param work function
---@param isMethod boolean
---@return function
local function checked(name, signature, work, isMethod)
    local letters = signature:gsub('|', '')
    local least, most = (signature:find('|', 1, true) or #signature + 1) - 1, #letters
    local read, mayBeNil = {}, {}
    for at = 1, most do
        local letter = letters:sub(at, at)
        read[at], mayBeNil[at] = readers[letter:lower()], at > least or letter == letter:upper()
    end
    return function(...)
        local count, values = select('#', ...), { ... }
        if not isMethod and (count < least or count > most) then
            return native.warn('argumentCount', name, count)
        end
        for at = 1, most do
            local given = values[at]
            values[at] = read[at](given)
            if values[at] == nil and not (given == nil and mayBeNil[at]) then
                return standIn.refuse(name, isMethod and at - 1 or at, given)
            end
        end
        return work(unpack(values, 1, most))
    end
end

---Defines a function of the engine, which does nothing if its arguments do not fit.
---@param name string
---@param signature string A letter for each argument: Number, String, Entity, Table or Any. A capital may be nil, and
---those after a bar may be left out. An entity arrives as its record.
---@param work function
function standIn.engine(name, signature, work)
    game[name] = checked(name, signature, work, false)
end

---Defines a method. Like any written in Lua, it takes no notice of spare arguments.
---@param class table
---@param name string
---@param signature string As for `engine`, after the object itself.
---@param work function It gets the object's record first.
---@param selfLetter string|nil For a table that is no entity.
function standIn.method(class, name, signature, work, selfLetter)
    class[name] = checked(name, (selfLetter or 'e') .. signature, work, true)
end

---Defines functions of the engine, or methods, that have no effect in a playtest, and say so once.
---@param signatures table<string, string> By name.
---@param class table|nil
function standIn.notShown(signatures, class)
    for name, signature in pairs(signatures) do
        local function work()
            native.tellOnce('notShown', name)
        end
        if class then
            standIn.method(class, name, signature, work)
        else
            standIn.engine(name, signature, work)
        end
    end
end

---@param list table
---@param item any
---@return integer|nil
function standIn.positionIn(list, item)
    for at = #list, 1, -1 do
        if list[at] == item then
            return at
        end
    end
end

---@param list table
---@param item any
function standIn.addTo(list, item)
    if not standIn.positionIn(list, item) then
        list[#list + 1] = item
    end
end

---@param list table
---@param item any
function standIn.removeFrom(list, item)
    local at = standIn.positionIn(list, item)
    if at then
        table.remove(list, at)
    end
end

local lastHandle = 0

---@return integer handle Unlike every other.
function standIn.newHandle()
    lastHandle = lastHandle + 1
    return lastHandle
end

---@param ... any
function game.print(...)
    local words = {}
    for at = 1, math.min(select('#', ...), 20) do
        local value = select(at, ...)
        words[at] = (standIn.text(value) or type(value)):sub(1, 1000)
    end
    native.tellPrinted(table.concat(words, ' '))
end

standIn.engine('GetFrameSecs', '', function() return standIn.frameSeconds end)
standIn.engine('GetGameTimeSecs', '', function() return standIn.seconds end)
