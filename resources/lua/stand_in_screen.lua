-- What the player would see over the level, and hear.
-- luacheck: globals standIn game

local native, engine = standIn.native, standIn.engine

local mostTexts = 8
-- The oldest first.
local texts = {}

local function showTexts()
    local values = {}
    for at, shown in ipairs(texts) do
        values[2 * at - 1], values[2 * at] = shown.sentence, shown.text
    end
    native.setMessages(unpack(values, 1, 2 * #texts))
end

---@param isGone function
local function removeTexts(isGone)
    local count = #texts
    for at = count, 1, -1 do
        if isGone(texts[at]) then
            table.remove(texts, at)
        end
    end
    if #texts ~= count then
        showTexts()
    end
end

---@param shown table With a `text` or the key of a `sentence`, and with the time at which it `ends`, if it does.
function standIn.showText(shown)
    table.insert(texts, shown)
    if #texts > mostTexts then
        table.remove(texts, 1)
    end
    showTexts()
    if shown.text then
        native.tellMessage(shown.text)
        -- The game takes this for a line code or the picture of a button.
        local code = shown.text:sub(1, 1000):match('/%w+/')
        if code then
            native.tellOnce('notShown', code)
        end
    end
end

function standIn.removeOldTexts()
    removeTexts(function(shown) return shown.ends and standIn.hasCome(shown.ends) end)
end

function standIn.silence()
    removeTexts(function(shown) return shown.isSpoken end)
end

---Shows a text for as long as it takes to read.
---@param call string
---@param text string
---@param wait number|nil 1 to block until then.
function standIn.say(call, text, wait)
    local seconds = math.min(3 + #text / 20, 10)
    standIn.showText { text = text, ends = standIn.seconds + seconds, isSpoken = call == 'sayLine' }
    if wait == 1 then
        standIn.wait(call, seconds)
    end
end

engine('PrintMessage', 's', function(text) standIn.say('PrintMessage', text) end)
engine('DeletePrintMessages', '', function() removeTexts(function(shown) return shown.ends end) end)
engine('DisplayText', 'snn', function(text)
    local handle = standIn.newHandle()
    standIn.showText { text = text, handle = handle }
    return handle
end)
engine('RemoveText', 'n', function(handle) removeTexts(function(shown) return shown.handle == handle end) end)
standIn.method(standIn.ScriptBase, 'sayLine', 's|n', function(_, text, wait)
    standIn.silence()
    standIn.say('sayLine', text, wait)
end)

-- Each cue by its handle, and each handle by its cue.
local sounds = {}

---@param cue string
---@return integer handle
local function loadSound(cue)
    if not sounds[cue] then
        local handle = standIn.newHandle()
        sounds[cue], sounds[handle] = handle, cue
    end
    return sounds[cue]
end

engine('LoadSound', 's', loadSound)
engine('PlaySound', 'Ea|n', function(_, given)
    local cue = type(given) == 'string' and given or sounds[given]
    if not cue then
        return standIn.refuse('PlaySound', 2, given)
    end
    native.tellSound('sound', cue)
    return loadSound(cue)
end)
engine('StopSound', 'a', function() end)
engine('LoadSoundData', 's', function() end)

local music

---@param cue string|nil
function standIn.playMusic(cue)
    if cue ~= music then
        music = cue
        native.setMusic(cue)
        if cue then
            native.tellSound('music', cue)
        else
            native.tellSound('noMusic')
        end
    end
end

-- Red, green, blue and cover, from 0 to 1.
local fade = { 0, 0, 0, 0 }

---@param from number[]
---@param to number[]
---@param seconds number
local function fadeBetween(from, to, seconds)
    standIn.change(standIn.level, 'fade', seconds, from, to, function(...)
        fade = { ... }
        native.setFade(...)
    end)
end

---@param seconds number
function standIn.fadeToBlack(seconds)
    fadeBetween(fade[4] > 0 and fade or { 0, 0, 0, 0 }, { 0, 0, 0, 1 }, seconds)
end

---@param seconds number
function standIn.fadeIn(seconds)
    fadeBetween(fade, { fade[1], fade[2], fade[3], 0 }, seconds)
end

engine('FadeToColor', 'nnnnAnnnnAn', function(r, g, b, a, _, toR, toG, toB, toA, _, seconds)
    fadeBetween({ r / 255, g / 255, b / 255, a / 255 }, { toR / 255, toG / 255, toB / 255, toA / 255 }, seconds)
end)

-- Red, green, blue, start and end.
local fog = { 0.5, 0.5, 0.5, 1000, 10000 }
local isFoggy = false

local function showFog()
    native.setFog(unpack(fog, 1, isFoggy and #fog or 0))
end

engine('SetDistanceFogEnable', 'n', function(enable)
    isFoggy = enable ~= 0
    showFog()
end)
engine('SetDistanceFogColor', 'nnn', function(...)
    fog[1], fog[2], fog[3] = ...
    showFog()
end)
engine('SetDistanceFogRange', 'nn', function(...)
    fog[4], fog[5] = ...
    showFog()
end)

standIn.notShown { SetHeightFogEnable = 'n', SetHeightFogRange = 'nn', SetViewportFarZ = 'n' }
-- Nearly every level calls it, so to say that it is not shown would only fill the log.
engine('SetSkyBox', 's', function() end)
