-- PsyEdit's class for a mesh that rules move, hide or remove, in the game's Lua 4. It is a script of its own.

--- Assumed: these calls give a Geometry its model's collision, and make it carry Raz when it moves.
---@param Ob table?
---@return table
function PsyActor(Ob)
    if not Ob then
        Ob = CreateObject('Global.Props.Geometry')
        Ob.bForceSimulate = 1
    end

    function Ob:onBeginLevel()
        %Ob.Parent.onBeginLevel(self)
        SetEntityCollideGeometry(self)
        SetPhysicsFlag(self, PHYSICS_COLLIDEE, self.startCollidee)
        SetPhysicsFlag(self, PHYSICS_MOVINGGEOMETRY, 1)
        SetPhysicsFlag(self, PHYSICS_APPLYGRAVITY, 0)
    end

    return Ob
end
