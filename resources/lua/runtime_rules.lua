-- PsyEdit's runtime, in the game's Lua 4. A mod gets the runtime_*.lua files as one script, with this one first.
-- This part fires rules and runs their actions. Yes is 1 and no is nil.

PsyRuntime = {}

--- The logic of one load of a level, with nothing in it yet.
---@param level table the level script
---@param director table the game's object that gets the callbacks and the frames
---@return table
function PsyRuntime.new(level, director)
    local self = { level = level, director = director, listeners = {}, due = {}, waiting = {}, flags = {} }
    for name, method in PsyRuntime do
        self[name] = method
    end
    self.savedKeys, self.counters, self.timers, self.timerList, self.places = {}, {}, {}, {}, {}
    self.things, self.thingList, self.movers, self.watched, self.lastWatched = {}, {}, {}, {}, 0
    self.shapes, self.touched, self.idleWorkers, self.workerCount = {}, {}, {}, 0
    self.ownMusic, self.music, self.fadeColour = level.theme, level.theme, { red = 0, green = 0, blue = 0 }
    self.zones, self.scenes, self.dueScenes = {}, {}, {}
    return self
end

--- The level is described in many small functions, since each may hold only so many constants.
---@param describe fun(logic: table)
function PsyRuntime:part(describe)
    describe(self)
end

--- The events and actions that follow are this rule's.
---@param rule { number: number?, once: 1?, flag: string?, wanted: 1?, goal: number?, moves: string? }
function PsyRuntime:rule(rule)
    rule.actions, rule.underWay, rule.living = {}, 0, 0
    self.lastRule = rule
end

---@param event string
---@param subject string a name, or '' for an event that has no subject
function PsyRuntime:when(event, subject)
    local key = event .. ' ' .. subject
    self.listeners[key] = self.listeners[key] or {}
    tinsert(self.listeners[key], self.lastRule)
end

---@param action { verb: string } `verb` names the method that does it
function PsyRuntime:act(action)
    tinsert(self.lastRule.actions, action)
end

---@param event string
---@param subject string
---@return table[]
function PsyRuntime:rulesOf(event, subject)
    return self.listeners[event .. ' ' .. subject] or {}
end

--- The condition is that of this moment, but the actions wait their turn, so no rule runs inside another.
---@param rule table
function PsyRuntime:fire(rule)
    -- A loop of rules could otherwise double its firings until memory runs out.
    local mostUnderWay, mostDue = 1000, 2500
    local runsAway = rule.underWay >= mostUnderWay or (rule.underWay > 0 and getn(self.due) >= mostDue)
    if rule.isSpent or runsAway or (rule.flag and self.flags[rule.flag] ~= rule.wanted) then
        return
    end
    rule.isSpent = rule.once
    rule.underWay = rule.underWay + 1
    tinsert(self.due, { rule = rule, at = 1 })
end

---@param event string
---@param subject string
function PsyRuntime:fireAll(event, subject)
    local rules = self:rulesOf(event, subject)
    for index = 1, getn(rules) do
        self:fire(rules[index])
    end
end

--- Goes on until the firing ends, or has to wait for `seconds` or for its `job` to begin.
---@param firing { rule: table, at: number, seconds: number?, job: table? }
function PsyRuntime:run(firing)
    local rule = firing.rule
    if firing.at == 1 and rule.number then
        self.level:traceRule(rule.number)
    end
    while rule.actions[firing.at] do
        local action = rule.actions[firing.at]
        firing.at = firing.at + 1
        self[action.verb](self, action, firing)
        if firing.seconds or (firing.job and not firing.job.hasBegun) then
            tinsert(self.waiting, firing)
            return
        end
    end
    rule.underWay = rule.underWay - 1
end

--- A long chain of rules that set each other off goes on in the next frame.
function PsyRuntime:runDue()
    local budget = 100
    while self.due[1] and budget > 0 do
        local wave = self.due
        self.due = {}
        for index = 1, getn(wave) do
            self:run(wave[index])
        end
        budget = budget - getn(wave)
    end
end

---@param seconds number
function PsyRuntime:stepWaits(seconds)
    local waiting = self.waiting
    self.waiting = {}
    for index = 1, getn(waiting) do
        local firing = waiting[index]
        if firing.seconds and firing.seconds > seconds then
            firing.seconds = firing.seconds - seconds
            tinsert(self.waiting, firing)
        elseif firing.job and not firing.job.hasBegun then
            tinsert(self.waiting, firing)
        else
            firing.seconds = nil
            tinsert(self.due, firing)
        end
    end
end

---@param timer { name: string, seconds: number, repeats: 1?, left: number? } it runs while it has time `left`
function PsyRuntime:timer(timer)
    self.timers[timer.name] = timer
    tinsert(self.timerList, timer)
end

---@param seconds number
function PsyRuntime:stepTimers(seconds)
    for index = 1, getn(self.timerList) do
        local timer = self.timerList[index]
        if timer.left and timer.left > seconds then
            timer.left = timer.left - seconds
        elseif timer.left then
            timer.left = timer.repeats and max(timer.left - seconds + timer.seconds, 0)
            self:fireAll('timer', timer.name)
        end
    end
end

---@param counter { name: string, start: number }
function PsyRuntime:counter(counter)
    counter.value = counter.start
    self.counters[counter.name] = counter
end

--- Call it once the level is described, and all its entities have begun.
function PsyRuntime:begin()
    self:beginThings()
    self:noteArrival('level')
    self:fireAll('start', '')
    self:runDue()
    self:beginDueScene()
end

---@param seconds number the length of the frame
function PsyRuntime:step(seconds)
    if self.scene then
        self:stepScene(seconds)
    else
        self:stepWorld(seconds)
    end
    self:beginDueScene()
end

---@param seconds number
function PsyRuntime:stepWorld(seconds)
    self:stepRaz(seconds)
    self:stepRazClip(seconds)
    self:stepWaits(seconds)
    self:stepThings()
    self:stepTimers(seconds)
    self:stepMovers(seconds)
    self:runDue()
end
