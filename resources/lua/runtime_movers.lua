-- Movers go straight from each sample of their track to the next. Leg n begins at stop n - 1.

--- Makes the last thing a mover, whose legs follow.
---@param settings { repeats: string?, startsRunning: 1?, usesPath: 1?, pause: number } `pause` is that of stop 0
function PsyRuntime:mover(settings)
    local mover = self.lastThing
    mover.settings, mover.legs, mover.pauses = settings, {}, {}
    mover.pauses[0] = settings.pause
    self:rewind(mover)
    tinsert(self.movers, mover)
end

--- Its samples follow.
---@param leg { endStop: number, pause: number }
function PsyRuntime:leg(leg)
    leg.samples = {}
    self.lastThing.pauses[leg.endStop] = leg.pause
    self.lastLeg = leg
    tinsert(self.lastThing.legs, leg)
end

---@param seconds number from the start of the leg
---@param pose Pose
function PsyRuntime:sample(seconds, pose)
    pose.seconds, self.lastLeg.seconds = seconds, seconds
    tinsert(self.lastLeg.samples, pose)
end

--- One that has yet to move counts as having come back, so that Reverse sets it off.
---@param mover table
function PsyRuntime:rewind(mover)
    mover.isRunning, mover.isGoingHome, mover.direction = mover.settings.startsRunning, nil, -1
    if mover.isRunning then
        mover.direction = 1
    end
    mover.stop, mover.pause, mover.owed, mover.own, mover.current = 0, 0, 0, mover.home, nil
    self:put(mover)
end

--- The number of the leg by which it leaves its stop, or nil if it stays.
---@param mover table
---@return number?
function PsyRuntime:legOut(mover)
    local number, count, repeats = mover.stop + max(mover.direction, 0), getn(mover.legs), mover.settings.repeats
    if count == 0 or (mover.isGoingHome and mover.stop == 0) then
        return nil
    elseif number >= 1 and number <= count then
        return number
    elseif repeats == 'loop' then
        return count
    elseif repeats == 'backAndForth' then
        mover.direction = -mover.direction
        return self:legOut(mover)
    end
    return nil
end

---@param mover table
function PsyRuntime:depart(mover)
    local number = self:legOut(mover)
    if not number then
        mover.isRunning = nil
        return
    end
    local leg = mover.legs[number]
    mover.stop, mover.current, mover.startStop, mover.time, mover.at = nil, leg, number - 1, 0, 1
    if mover.direction < 0 then
        mover.time, mover.at = leg.seconds, getn(leg.samples) - 1
    end
end

---@param mover table
---@return 1? hasRules
function PsyRuntime:arrive(mover)
    mover.stop, mover.time = mover.startStop, 0
    if mover.direction > 0 then
        mover.stop, mover.time = mover.current.endStop, mover.current.seconds
    end
    mover.pause = mover.pauses[mover.stop]
    local rules, hasRules = self:rulesOf('arrive', mover.name), nil
    for index = 1, getn(rules) do
        if (rules[index].goal or mover.stop) == mover.stop then
            hasRules = 1
            self:fire(rules[index])
        end
    end
    return hasRules
end

--- At a stop that has rules it keeps the rest of the frame for the next, so that they can hold it exactly there.
---@param mover table
---@param seconds number
function PsyRuntime:advance(mover, seconds)
    local mostLegsInAFrame = 32
    seconds, mover.owed = seconds + min(mover.owed, seconds), 0
    for _ = 1, mostLegsInAFrame do
        local paused = min(mover.pause, seconds)
        seconds, mover.pause = seconds - paused, mover.pause - paused
        if mover.stop and seconds > 0 then
            self:depart(mover)
        end
        if mover.stop then
            return
        end
        local left = mover.time
        if mover.direction > 0 then
            left = mover.current.seconds - mover.time
        end
        if seconds < left then
            mover.time = mover.time + mover.direction * seconds
            return
        end
        seconds = seconds - left
        if self:arrive(mover) then
            mover.owed = seconds
            return
        end
    end
end

--- Sets its `own` pose from its time on its leg.
---@param mover table
---@return Pose next the sample that it is heading for
function PsyRuntime:interpolate(mover)
    local samples, time = mover.current.samples, mover.time
    while mover.at > 1 and samples[mover.at].seconds > time do
        mover.at = mover.at - 1
    end
    while samples[mover.at + 2] and samples[mover.at + 1].seconds < time do
        mover.at = mover.at + 1
    end
    local a, b = samples[mover.at], samples[mover.at + 1]
    local share = (time - a.seconds) / max(b.seconds - a.seconds, 1e-9)
    local x, y, z = a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share, a.z + (b.z - a.z) * share
    local rx, ry, rz = a.rx + (b.rx - a.rx) * share, a.ry + (b.ry - a.ry) * share, a.rz + (b.rz - a.rz) * share
    mover.own = self:pose(x, y, z, rx, ry, rz)
    if mover.direction > 0 then
        return b
    end
    return a
end

---@param thing table
function PsyRuntime.dropPath(_, thing)
    if thing.path then
        if IsDead(thing.entity) ~= 1 then
            DetachFromSpline(thing.entity)
        end
        DestroyPath(thing.path)
    end
    thing.path, thing.goal = nil, nil
end

--- A path of two points is straight, whatever kind of curve the game uses.
---@param mover table
---@param goal Pose
function PsyRuntime:startPath(mover, goal)
    local entity, from, seconds = mover.entity, mover.own, (goal.seconds - mover.time) * mover.direction
    self:dropPath(mover)
    mover.goal = goal
    if seconds > 0 and (from.x ~= goal.x or from.y ~= goal.y or from.z ~= goal.z) then
        local points = {}
        points[0] = { xpos = from.x, ypos = from.y, zpos = from.z }
        points[1] = { xpos = goal.x, ypos = goal.y, zpos = goal.z }
        mover.path = CreateAbsolutePath(entity, seconds, kSPLINEPATH_ONCE, points)
        SplineForceMove(entity, 1)
        SplineUnidirectional(entity, 1)
        SplineOrientationFlag(entity, 0)
    end
end

---@param mover table
---@param seconds number
function PsyRuntime:stepMover(mover, seconds)
    local leg, time = mover.current, mover.time
    self:advance(mover, seconds)
    if mover.current == leg and mover.time == time and not mover.path then
        return
    end
    local goal = self:interpolate(mover)
    if mover.stop then
        self:dropPath(mover)
    elseif mover.settings.usesPath and goal ~= mover.goal and not self.isSkipping then
        self:startPath(mover, goal)
    end
    self:put(mover)
end

---@param seconds number
function PsyRuntime:stepMovers(seconds)
    for index = 1, getn(self.movers) do
        local mover = self.movers[index]
        if mover.isRunning then
            self:watch(mover)
        end
        if mover.isRunning and mover.entity then
            self:stepMover(mover, seconds)
        end
    end
end

--- It sets off at once, unless it is only pausing on its way in that direction.
---@param name string
---@param direction 1|-1
---@param isGoingHome 1?
function PsyRuntime:dispatch(name, direction, isGoingHome)
    local mover = self.things[name]
    if direction ~= mover.direction or not mover.isRunning then
        mover.pause, mover.owed = 0, 0
    end
    mover.isRunning, mover.direction, mover.isGoingHome = 1, direction, isGoingHome
end

---@param action { target: string }
function PsyRuntime:doStartMover(action)
    self:dispatch(action.target, 1, nil)
end

---@param action { target: string }
function PsyRuntime:doReverse(action)
    self:dispatch(action.target, -self.things[action.target].direction, nil)
end

---@param action { target: string }
function PsyRuntime:doSendBack(action)
    self:dispatch(action.target, -1, 1)
end

---@param action { target: string }
function PsyRuntime:doStopMover(action)
    local mover = self.things[action.target]
    self:watch(mover)
    mover.isRunning = nil
    self:dropPath(mover)
    self:put(mover)
end
