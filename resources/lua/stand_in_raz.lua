-- Raz: where he starts, his health, death and powers. The C++ walks him.
-- luacheck: globals standIn game

local native, engine, method = standIn.native, standIn.engine, standIn.method

local fullHealth, fullLives = 12, 5
-- Estimates, in seconds.
local safeAfterHit, dyingSeconds, respawnFadeSeconds = 1, 0.6, 0.4

local Raz = standIn.defineClass(nil, standIn.ScriptBase)
local health, lives = fullHealth, fullLives
local safeUntil, isDying = 0, false
-- Since he last began or respawned.
local hasNeverStood = true
local pauses, isIdle, movementScale = 0, false, 1

function standIn.updateControl()
    native.setRazControl((pauses > 0 or isIdle or standIn.scene) and 0 or movementScale)
end

---@param pause number Each 1 needs a 0.
local function pauseControls(pause)
    pauses = math.max(pauses + (pause == 1 and 1 or -1), 0)
    standIn.updateControl()
end

engine('PausePlayerControls', 'n', pauseControls)
method(standIn.ScriptBase, 'dontRunPlayerControls', 'n', function(_, pause) pauseControls(pause) end)
for name, idles in pairs { doNothing = true, goToDefaultState = false } do
    method(Raz, name, '', function(raz)
        isIdle = idles
        if not idles then
            native.playClip(raz.entity)
        end
        standIn.updateControl()
    end)
end
engine('SetPlayerMovementScale', 'n', function(scale)
    movementScale = scale
    standIn.updateControl()
end)

---@param locator table
local function placeAt(locator)
    standIn.pose(standIn.raz, native.poseOf(locator.entity))
    if locator.object.bDontSnap ~= 1 then
        standIn.snapToGround(standIn.raz)
    end
end

---@param isFirst boolean Whether the level is beginning.
function standIn.startRaz(isFirst)
    local level, chosen = standIn.level.object, { native.chosenStart() }
    local arrival, checkpoint = isFirst and standIn.takeArrival(), standIn.checkpoint()
    hasNeverStood = true
    if chosen[1] and (isFirst or not checkpoint) then
        standIn.pose(standIn.raz, unpack(chosen))
    elseif arrival then
        placeAt(standIn.find(arrival) or native.fail('noArrival', arrival))
    elseif checkpoint then
        placeAt(standIn.find(checkpoint) or native.fail('noCheckpoint', checkpoint))
    elseif standIn.playerStart and not standIn.playerStart.isRemoved then
        placeAt(standIn.playerStart)
    else
        standIn.pose(standIn.raz, level.defaultX, level.defaultY, level.defaultZ,
            level.defaultOrientX, level.defaultOrientY, level.defaultOrientZ)
    end
end

---@param value number
local function setHealth(value)
    health = math.max(math.min(value, fullHealth), 0)
    native.setRazHealth(health, fullHealth)
end

local function respawn()
    local raz = standIn.raz
    standIn.fadeToBlack(respawnFadeSeconds)
    standIn.after(raz, 'respawn', respawnFadeSeconds, function()
        standIn.startRaz(false)
        if isDying then
            isDying = false
            native.setRazDying(0)
            setHealth(fullHealth)
        end
        standIn.fadeIn(respawnFadeSeconds)
        native.tell('respawned')
        standIn.spam(raz, 'RazRespawnDone')
    end)
    standIn.spam(raz, 'RazRespawn')
end

local function loseLife()
    local level = standIn.level.object
    lives = lives - 1
    if lives == 0 then
        lives = fullLives
        if level.levelType == 'mental' and level.demoLevel ~= 1 then
            native.tell('noLives')
        end
    end
end

---@param hasFallen any
function standIn.followRaz(hasFallen)
    hasNeverStood = hasNeverStood and not native.hasRazStood()
    if hasFallen then
        standIn.killRaz('fell')
    end
end

---@param sentence string|nil
function standIn.killRaz(sentence)
    if isDying then
        return
    end
    isDying = true
    native.setRazDying(1)
    setHealth(0)
    native.tell(sentence or 'died')
    if hasNeverStood and not native.hasRazStood() then
        native.warn('noFloor')
        standIn.showText { sentence = 'noFloor', ends = standIn.seconds + 2 }
    end
    loseLife()
    standIn.after(standIn.raz, 'respawn', dyingSeconds, respawn)
    standIn.spam(standIn.raz, 'DartDie')
end

function standIn.addLife()
    lives = math.min(lives + 1, fullLives)
end

---@param amount number
local function adjustHealth(amount)
    if isDying or amount == 0 then
        return
    end
    setHealth(health + amount)
    native.tell(amount < 0 and 'hurt' or 'healed', health)
    if health == 0 then
        standIn.killRaz()
    end
end
method(Raz, 'adjustHealth', 'n', function(_, amount) adjustHealth(amount) end)

---@param amount number
function standIn.damageRaz(amount)
    if amount > 0 and not (isDying or standIn.scene) and standIn.hasCome(safeUntil) then
        safeUntil = standIn.seconds + safeAfterHit
        adjustHealth(-amount)
        standIn.spam(standIn.raz, 'DamageDart', amount)
    end
end
method(Raz, 'onDamageDart', 'n', function(_, amount) standIn.damageRaz(amount) end)

method(Raz, 'setState', 'S', function(raz, state)
    if state == 'DartDie' then
        standIn.killRaz()
    elseif state == 'Respawn' then
        if not raz.tasks.respawn then
            respawn()
        end
    elseif state then
        native.warn('noState', raz.name, state)
    end
end)

---Assumed: the entity is first put at the throw's start.
engine('ShootEntityAtTarget', 'ennnnnnn', function(record, fromX, fromY, fromZ, x, y, z, seconds)
    if seconds <= 0 then
        return standIn.refuse('ShootEntityAtTarget', 8, seconds)
    end
    standIn.place(record, fromX, fromY, fromZ)
    if record == standIn.raz then
        native.throwRaz(x, y, z, seconds)
    else
        standIn.glide(record, { x, y, z }, seconds)
    end
end)

engine('SetVelocity', 'ennn', function(record, ...)
    if record == standIn.raz then
        native.setRazVelocity(...)
    else
        native.tellOnce('notShown', 'SetVelocity')
    end
end)

-- In the order of psy::Power.
local powers = { 'PSIBLAST', 'LEVITATION', 'SHIELD', 'CLAIRVOYANCE', 'CONFUSION', 'TELEKINESIS', 'FIRESTARTING',
    'INVISIBILITY', 'ALL' }
for number, name in ipairs(powers) do
    game['kPOWER_' .. name] = number - 1
end
game.kQUICKPICK_TRIGR, game.kQUICKPICK_WHITE, game.kQUICKPICK_BLACK = 0, 1, 2

for name, sentence in pairs { EnablePower = 'powerOn', DisablePower = 'powerOff' } do
    engine(name, 'n', function(power)
        if not powers[power + 1] then
            return standIn.refuse(name, 1, power)
        end
        native.tellPower(sentence, power)
    end)
end
engine('MapPowerToButton', 'nn', function() end)

function standIn.makeRaz()
    standIn.raz = standIn.adopt(standIn.defineClass(nil, Raz), 'Dart', 'Dart', native.razEntity())
    standIn.Global.player = standIn.raz.object
    setHealth(fullHealth)
end
