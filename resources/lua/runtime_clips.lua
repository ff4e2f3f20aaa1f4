-- Clips on Raz and on the things that rules act on.

--- Assumed: any entity that has a model takes `loadAnim`, and finds a loose clip at a path that no index lists.
--- Raz stands still from here until `freeRaz`.
---@param name string? a thing's, or nil for Raz
---@param path string
---@param blendSeconds number
---@param loops 1?
function PsyRuntime:playClip(name, path, blendSeconds, loops)
    local entity = Global.player
    if name then
        self:watch(self.things[name])
        entity = self.things[name].entity
    else
        self.razClip = nil
        entity:doNothing()
    end
    if entity then
        entity:loadAnim(path, blendSeconds, loops or 0)
    end
end

function PsyRuntime:freeRaz()
    self.razClip = nil
    if not self.dyingSeconds then
        Global.player:goToDefaultState()
    end
end

---@param action { target: string, clip: string, seconds: number, loops: 1? }
function PsyRuntime:doPlayClip(action)
    self:playClip(action.target, action.clip, action.seconds, action.loops)
end

---@param action { clip: string, seconds: number }
function PsyRuntime:doPlayRazClip(action)
    if not self.dyingSeconds then
        self:playClip(nil, action.clip, action.seconds)
        self.razClip = { blendSeconds = action.seconds, share = 0, stuckSeconds = 0 }
    end
end

--- Raz is free at his clip's end. If the game does not play it, he is once the count stands still or starts again.
---@param seconds number
function PsyRuntime:stepRazClip(seconds)
    local clip, mostStuckSeconds = self.razClip, 1
    if not clip then
        return
    end
    -- Until the blend is over, the count may be that of the clip before.
    clip.blendSeconds = clip.blendSeconds - seconds
    if clip.blendSeconds + seconds >= 0 then
        return
    end
    local share = GetAnimCompletion(Global.player) or 1
    clip.stuckSeconds = (share == clip.share and clip.stuckSeconds + seconds) or 0
    if self.dyingSeconds or share >= 1 or share < clip.share or clip.stuckSeconds > mostStuckSeconds then
        self:freeRaz()
    end
    clip.share = share
end
