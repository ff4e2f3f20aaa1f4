-- The game's own classes of entities, as far as they are known.
-- luacheck: globals standIn game

local native, defineClass, extend = standIn.native, standIn.defineClass, standIn.extend
local ScriptBase = standIn.ScriptBase

-- Any of them shows the model that its meshName names, and is solid as core/author/props.cpp has it.
local Modelled = defineClass(nil, ScriptBase)
extend(Modelled, 'onSpawn', standIn.loadModel)
extend(Modelled, 'onBeginLevel', function(record)
    standIn.loadModel(record)
    if record.object.startCollidee == 1 or record.object.bCollidee == 1 then
        standIn.collideWithModel(record)
        standIn.setFlag(record, game.PHYSICS_COLLIDEE, 1)
    end
end)

local Geometry = defineClass('Global.Props.Geometry', Modelled)
extend(Geometry, 'onSpawn', function(record)
    standIn.setFlag(record, game.ENTITY_NOSIMULATE, standIn.oneOrZero(record.object.bForceSimulate ~= 1))
end)

-- One whose own behaviour is not known.
local Inert = defineClass(nil, Modelled)
extend(Inert, 'onSpawn', function(record) native.tellOnce('notShown', record.class) end)
defineClass('Global.Props.SplineFollower', Inert)
defineClass('Global.Props.MovingGeometry', Inert)

local SimpleDoor = defineClass('Global.Props.SimpleDoor', Inert)
for name, collides in pairs { open = 0, close = 1 } do
    standIn.method(SimpleDoor, name, '|nn', function(record)
        standIn.setFlag(record, game.PHYSICS_COLLIDEE, collides)
    end)
end

extend(defineClass('GEN_dartstart', ScriptBase), 'onSpawn', function(record)
    standIn.playerStart = standIn.playerStart or record
end)

---Makes a class act in each frame in which Raz is in its trigger, until the action returns true.
---@param class table
---@param act function It gets the record.
local function actsOnRaz(class, act)
    extend(class, 'onEnteredTriggerVolume', function(record, _, who)
        if who == standIn.raz.object and not act(record) then
            standIn.startTask(record, 'raz', function() return act(record) end)
        end
    end)
    extend(class, 'onExitedTriggerVolume', function(record, _, who)
        if who == standIn.raz.object then
            standIn.stopTask(record, 'raz')
        end
    end)
end

---Such an entity works through its box, paired as in core/level/box_pairs.h, and does nothing without it.
---@param name string
---@param act function As for `actsOnRaz`.
local function defineBoxClass(name, act)
    local class = defineClass(name, Modelled)
    extend(class, 'onBeginLevel', function(record)
        local box = standIn.spellingOfTrigger(native.nameOfBox(record.name))
        if standIn.findTrigger(box) then
            standIn.registerTrigger(record, box)
        else
            native.warn('noBox', record.name, box)
        end
    end)
    actsOnRaz(class, function(record) return not record.isAsleep and act(record) end)
end

defineBoxClass('GEN_respawnpoint', function(record)
    standIn.setCheckpoint(record.name)
    return true
end)
defineClass('GEN_waterrespawnpoint', Inert)
defineBoxClass('Global.Props.DeathPlane', function()
    standIn.killRaz()
    return true
end)
-- How much the game's takes is not known.
defineBoxClass('Global.Props.DamageTriggerVolume', function() standIn.damageRaz(1) end)

defineBoxClass('Global.Props.Teleporter', function(record)
    local self, number = record.object, standIn.number
    if self.bCanTele == 0 then
        return false
    end
    if self.destLevel then
        standIn.leaveFor('destLevel', self.destLevel)
    elseif number(self.dx) and number(self.dy) and number(self.dz) then
        standIn.pose(standIn.raz, number(self.dx), number(self.dy), number(self.dz), number(self.dox),
            number(self.doy), number(self.doz))
        if self.bDontSnap ~= 1 then
            standIn.snapToGround(standIn.raz)
        end
    else
        native.warn('noDestination', record.name)
    end
    return true
end)

-- Assumed: a pickup is taken from this near, unless it is hidden, and is then dead.
local pickupReach = 80
local Pickup = defineClass(nil, Modelled)
extend(Pickup, 'onBeginLevel', function(record)
    standIn.addTo(standIn.newSphere(0, 0, 0, pickupReach, record).handleListeners, record)
end)
actsOnRaz(Pickup, function(record)
    if not standIn.isShown(record) then
        return false
    end
    local class = record.class:lower()
    native.tell('taken', record.name)
    standIn.remove(record)
    if class == 'global.collectibles.oneup' then
        standIn.addLife()
    elseif class == 'global.characters.vault' then
        standIn.spam(standIn.raz, 'Vault')
    end
    return true
end)

local Enemy = defineClass(nil, Modelled)
extend(Enemy, 'onSpawn', function(record)
    record.isEnemy = true
    native.makeEnemy(record.entity)
    standIn.setOffTriggers(record)
    if record.isSpawned then
        standIn.after(record, 'wake', 1, function() native.warn('notAwake', record.name) end)
    end
end)
standIn.method(Enemy, 'scriptSpawned', '', function(record) standIn.stopTask(record, 'wake') end)

local byKind = { enemy = Enemy, pickup = Pickup, place = ScriptBase, other = Inert }

---@param class string
---@return table|nil parent Nil unless it is in the catalogue.
function standIn.retailClass(class)
    return byKind[native.kindOfClass(class)]
end

---The game has many more classes than the catalogue.
---@param class string
---@return table parent
function standIn.unknownClass(class)
    local family = class:lower():match('^global%.(%a+)%.')
    if family == 'enemies' or family == 'collectibles' then
        return family == 'enemies' and Enemy or Pickup
    end
    native.warn('unknownClass', class)
    return Modelled
end
