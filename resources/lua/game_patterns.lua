-- strfind and gsub of Lua 4.0, for the scripts of a playtest. A pattern can backtrack for years, and nothing could stop
-- the matcher in C. This one is counted like a script.

local byte, sub, find = string.byte, string.sub, string.find

---@class Item
---@field kind 'one'|'open'|'close'|'again'|'balanced'|'end'
---@field set table<integer, boolean>? The bytes that 'one' takes
---@field repeats string? One of * + - ?
---@field capture integer?
---@field opener integer?
---@field closer integer?

local learning = {
    __index = function(set, code)
        set[code] = find(string.char(code), set.class) ~= nil
        return set[code]
    end,
}

---@param pattern string
---@param at integer
---@return table<integer, boolean> set
---@return integer next
local function readSet(pattern, at)
    local letter, last = sub(pattern, at, at), at
    if letter == '[' then
        last = at + (sub(pattern, at + 1, at + 1) == '^' and 2 or 1)
        repeat
            last = last + (sub(pattern, last, last) == '%' and 2 or 1)
        until last > #pattern or sub(pattern, last, last) == ']'
    elseif letter == '%' then
        last = at + 1
    elseif letter ~= '.' then
        return {[byte(letter)] = true}, at + 1
    end
    if last > #pattern then
        error('the pattern ends too early', 0)
    end
    local class = sub(pattern, at, last)
    return setmetatable({class = letter == '%' and '[' .. class .. ']' or class}, learning), last + 1
end

---@param pattern string
---@return Item[] # With the fields isAnchored and captures
local function readPattern(pattern)
    local items, open, closed = {isAnchored = sub(pattern, 1, 1) == '^', captures = 0}, {}, {}
    local at = items.isAnchored and 2 or 1
    while at <= #pattern do
        local letter, following = sub(pattern, at, at), sub(pattern, at + 1, at + 1)
        local item
        if letter == '(' then
            items.captures = items.captures + 1
            table.insert(open, items.captures)
            item, at = {kind = 'open', capture = items.captures}, at + 1
        elseif letter == ')' then
            local capture = table.remove(open) or error('the pattern has a ) too many', 0)
            item, at, closed[capture] = {kind = 'close', capture = capture}, at + 1, true
        elseif letter == '$' and at == #pattern then
            item, at = {kind = 'end'}, at + 1
        elseif letter == '%' and find(following, '%d') then
            item, at = {kind = 'again', capture = tonumber(following)}, at + 2
            if not closed[item.capture] then
                error('the pattern has no capture ' .. following, 0)
            end
        elseif letter == '%' and following == 'b' then
            if at + 3 > #pattern then
                error('the pattern ends too early', 0)
            end
            item, at = {kind = 'balanced', opener = byte(pattern, at + 2), closer = byte(pattern, at + 3)}, at + 4
        else
            item = {kind = 'one'}
            item.set, at = readSet(pattern, at)
            item.repeats = string.match(sub(pattern, at, at), '[*+?-]')
            at = at + (item.repeats and 1 or 0)
        end
        items[#items + 1] = item
    end
    if #open > 0 then
        error('the pattern lacks a )', 0)
    end
    return items
end

---@param text string
---@return Item[]
local function plainPattern(text)
    local items = {captures = 0}
    for at = 1, #text do
        items[at] = {kind = 'one', set = {[byte(text, at)] = true}}
    end
    return items
end

---@param text string
---@param at integer
---@param item Item
---@return integer? # Just past the closer
local function pastBalanced(text, at, item)
    local depth = 1
    for last = at + 1, byte(text, at) == item.opener and #text or 0 do
        local code = byte(text, last)
        depth = depth + (code == item.closer and -1 or code == item.opener and 1 or 0)
        if depth == 0 then
            return last + 1
        end
    end
end

--- Matches the items from `first` on. The captures that it leaves in `items` are those of the match.
---@param text string
---@param at integer
---@param items Item[]
---@param first integer
---@return integer? # Just past the match
local function match(text, at, items, first)
    for index = first, #items do
        local item = items[index]
        local kind, repeats = item.kind, item.repeats
        if repeats == '-' then
            local past = match(text, at, items, index + 1)
            while not past and at <= #text and item.set[byte(text, at)] do
                at = at + 1
                past = match(text, at, items, index + 1)
            end
            return past
        elseif repeats then
            local most, limit = at, repeats == '?' and math.min(at, #text) or #text
            while most <= limit and item.set[byte(text, most)] do
                most = most + 1
            end
            for rest = most, repeats == '+' and at + 1 or at, -1 do
                local past = match(text, rest, items, index + 1)
                if past then
                    return past
                end
            end
            return nil
        elseif kind == 'one' then
            at = at <= #text and item.set[byte(text, at)] and at + 1
        elseif kind == 'open' then
            items.starts[item.capture] = at
        elseif kind == 'close' then
            items.ends[item.capture] = at - 1
        elseif kind == 'again' then
            local captured = sub(text, items.starts[item.capture], items.ends[item.capture])
            at = sub(text, at, at + #captured - 1) == captured and at + #captured
        elseif kind == 'balanced' then
            at = pastBalanced(text, at, item)
        else
            at = at > #text and at
        end
        if not at then
            return nil
        end
    end
    return at
end

---@param text string
---@param items Item[]
---@return string[]
local function capturesOf(text, items)
    local captures = {}
    for index = 1, items.captures do
        captures[index] = sub(text, items.starts[index], items.ends[index])
    end
    return captures
end

---@param text any
---@param pattern any
---@param read function
---@param name string The function that got them
---@return string text
---@return Item[] items
local function prepare(text, pattern, read, name)
    for _, kind in ipairs({type(text), type(pattern)}) do
        if kind ~= 'string' and kind ~= 'number' then
            error(("'%s' needs a string, and got %s"):format(name, kind), 0)
        end
    end
    local items = read(tostring(pattern))
    items.starts, items.ends = {}, {}
    return tostring(text), items
end

---@param subject string
---@param pattern string
---@param start integer?
---@param ... any Anything here makes the pattern plain text
---@return integer? first
---@return integer? last
---@return string ... The captures
function game.strfind(subject, pattern, start, ...)
    local isPlain = select('#', ...) > 0 or not find(tostring(pattern), '[$^*+?.([%%-]')
    local text, items = prepare(subject, pattern, isPlain and plainPattern or readPattern, 'strfind')
    start = math.modf(start or 1)
    start = start < 0 and #text + start + 1 or start
    if start < 1 or start > #text + 1 then
        error("'strfind' got a position outside the text", 0)
    end
    for at = start, items.isAnchored and start or #text + 1 do
        local past = match(text, at, items, 1)
        if past then
            return at, past - 1, unpack(capturesOf(text, items))
        end
    end
    return nil
end

---@param replacement string|function
---@param captures string[]
---@return string|number
local function replaced(replacement, captures)
    if type(replacement) == 'function' then
        local result = replacement(unpack(captures))
        return (type(result) == 'string' or type(result) == 'number') and result or ''
    end
    return (string.gsub(replacement, '%%(.)', function(letter)
        return tonumber(letter) and (captures[tonumber(letter)] or error('the pattern has no capture ' .. letter, 0))
            or letter
    end))
end

---@param subject string
---@param pattern string
---@param replacement string|function
---@param most integer?
---@return string
---@return integer replacements
function game.gsub(subject, pattern, replacement, most)
    local text, items = prepare(subject, pattern, readPattern, 'gsub')
    local pieces, count, copied, at = {}, 0, 1, 1
    while at <= (items.isAnchored and 1 or #text + 1) and count < (tonumber(most) or math.huge) do
        local past = match(text, at, items, 1)
        if past then
            pieces[#pieces + 1] = sub(text, copied, at - 1) .. replaced(replacement, capturesOf(text, items))
            count, copied = count + 1, past
        end
        at = math.max(past or 0, at + 1)
    end
    return table.concat(pieces) .. sub(text, copied), count
end
