-- The actions that concern Raz, the screen, sound and flags.

--- Raz has just been put somewhere. For a few frames, the triggers that he stands in do not send him back.
---@param by 'teleport'|'level'
function PsyRuntime:noteArrival(by)
    self.arrivedBy, self.arrivalFrames = by, 5
end

--- Until he is back, or for this long if the game never says that he is, Raz cannot be killed again.
function PsyRuntime:noteDeath()
    self.dyingSeconds = 10
end

function PsyRuntime:noteRespawn()
    self.dyingSeconds = nil
    self:noteArrival('teleport')
    self:fireAll('respawn', '')
end

---@param seconds number
function PsyRuntime:stepRaz(seconds)
    -- A cutscene holds its triggers back until it ends.
    if not self.scene then
        self.arrivalFrames = max(self.arrivalFrames - 1, 0)
    end
    if self.arrivalFrames == 0 then
        self.arrivedBy = nil
    end
    if self.dyingSeconds and self.dyingSeconds > seconds then
        self.dyingSeconds = self.dyingSeconds - seconds
    else
        self.dyingSeconds = nil
    end
end

---@param action { text: string }
function PsyRuntime:doMessage(action)
    if not self.isSkipping then
        PrintMessage(action.text)
    end
end

---@param action { text: string }
function PsyRuntime:doSound(action)
    if not self.isSkipping then
        PlaySound(nil, action.text)
    end
end

---@param action { text: string? }
function PsyRuntime:doMusic(action)
    local cue = action.text or self.ownMusic
    if cue == self.music then
        return
    end
    self.music = cue
    if cue then
        self.level:setLevelTheme(cue)
    else
        self.level:stopLevelTheme()
    end
end

---@param action { marker: string }
function PsyRuntime.doCheckpoint(_, action)
    Global:setPlayerRespawnPointName(action.marker)
end

---@param action { amount: number }
function PsyRuntime:doHurt(action)
    self.director:sendMessage(Global.player, 'DamageDart', action.amount)
end

---@param action { amount: number }
function PsyRuntime.doHeal(_, action)
    Global.player:adjustHealth(action.amount)
end

function PsyRuntime:doKill()
    if not self.dyingSeconds then
        self:noteDeath()
        Global.player:setState('DartDie')
    end
end

---@param action { target: string }
function PsyRuntime:doTeleport(action)
    local raz, pose = Global.player, self.places[action.target].now
    local forwardX, _, forwardZ = self:rotated(pose, 0, 0, 1)
    self:noteArrival('teleport')
    raz:setPosition(pose.x, pose.y, pose.z)
    raz:setOrientation(0, atan2(forwardX, forwardZ), 0)
    SetVelocity(raz, 0, 0, 0)
    SnapEntityToGround(raz)
    MoveCameraToIdeal()
end

---@param action { origin: string, target: string, seconds: number }
function PsyRuntime:doThrow(action)
    local from, to = self.places[action.origin].now, self.places[action.target].now
    ShootEntityAtTarget(Global.player, from.x, from.y, from.z, to.x, to.y, to.z, action.seconds)
end

--- A power that some rule keeps in the saved game. Each load takes it away, so it is given again.
---@param saved { power: number, key: string }
function PsyRuntime.savedPower(_, saved)
    if Global:load(saved.key) == 1 then
        EnablePower(saved.power)
    end
end

---@param action { power: number, key: string? }
function PsyRuntime.doGivePower(_, action)
    EnablePower(action.power)
    if action.key then
        Global:save(action.key, 1)
    end
end

--- A flag that some rule keeps in the saved game.
---@param saved { flag: string, key: string }
function PsyRuntime:savedFlag(saved)
    self.savedKeys[saved.flag] = saved.key
    if Global:load(saved.key) == 1 then
        self.flags[saved.flag] = 1
    end
end

---@param action { flag: string, isSaved: 1? }
function PsyRuntime:doSetFlag(action)
    self.flags[action.flag] = 1
    if action.isSaved then
        Global:save(self.savedKeys[action.flag], 1)
    end
end

---@param action { flag: string }
function PsyRuntime:doClearFlag(action)
    self.flags[action.flag] = nil
    if self.savedKeys[action.flag] then
        Global:save(self.savedKeys[action.flag], 0)
    end
end

---@param action { target: string, amount: number }
function PsyRuntime:doCount(action)
    local counter, rules = self.counters[action.target], self:rulesOf('count', action.target)
    local before, after = counter.value, counter.value + action.amount
    counter.value = after
    for index = 1, getn(rules) do
        local goal = rules[index].goal
        if (before < goal and after >= goal) or (before > goal and after <= goal) then
            self:fire(rules[index])
        end
    end
end

---@param action { target: string }
function PsyRuntime:doResetCounter(action)
    local counter = self.counters[action.target]
    counter.value = counter.start
end

---@param action { target: string }
function PsyRuntime:doStartTimer(action)
    local timer = self.timers[action.target]
    timer.left = timer.seconds
end

---@param action { target: string }
function PsyRuntime:doStopTimer(action)
    self.timers[action.target].left = nil
end

---@param from number how much the colour covers, from 0 to 255
---@param to number
---@param seconds number
function PsyRuntime:fadeScreen(from, to, seconds)
    local red, green, blue = self.fadeColour.red * 255, self.fadeColour.green * 255, self.fadeColour.blue * 255
    self.cover = to
    if not self.isSkipping then
        FadeToColor(red, green, blue, from, nil, red, green, blue, to, nil, max(seconds, 0.001))
    end
end

---@param action { red: number, green: number, blue: number, seconds: number }
function PsyRuntime:doFadeOut(action)
    self.fadeColour = action
    self:fadeScreen(0, 255, action.seconds)
end

---@param action { seconds: number }
function PsyRuntime:doFadeIn(action)
    self:fadeScreen(255, 0, action.seconds)
end

---@param action { red: number, green: number, blue: number, near: number, far: number }
function PsyRuntime.doFog(_, action)
    SetDistanceFogColor(action.red, action.green, action.blue)
    SetDistanceFogRange(action.near, action.far)
    SetDistanceFogEnable(1)
end

function PsyRuntime.doClearFog()
    SetDistanceFogEnable(0)
end

---@param action { seconds: number }
---@param firing table
function PsyRuntime.doWait(_, action, firing)
    firing.seconds = action.seconds
end

---@param level table
---@param name string
function PsyRuntime.leaveFor(level, name)
    level:loadNewLevel(name)
end

---@param action { text: string, arrival: string? }
function PsyRuntime:doLoadLevel(action)
    if self.isLeaving then
        return
    end
    self.isLeaving = 1
    if action.arrival then
        Global:save('teleport', action.arrival, 'levelLoad')
    end
    self:startJob({ work = self.leaveFor, argument = action.text })
end

--- The rule goes on once the function has returned, or has begun to sleep.
---@param action { work: fun(level: table) }
---@param firing table
function PsyRuntime:doCall(action, firing)
    firing.job = { work = action.work }
    self:startJob(firing.job)
end
