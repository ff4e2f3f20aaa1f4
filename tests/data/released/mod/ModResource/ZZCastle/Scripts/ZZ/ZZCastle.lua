-- Written by PsyEdit. Once you change this file, exports leave it alone.
function ZZCastle(Ob)
    if not Ob then
        Ob = CreateObject('LevelScript')
    end

    function Ob:onBeginLevel()
        %Ob.Parent.onBeginLevel(self)
        SetSkyBox('Levels/SkyBox/CU_SkyBox.plb')
    end

    return Ob
end
