#include "core/author/class_caveats.h"

#include "core/author/place_edits.h"
#include "core/base/tr.h"
#include "core/level/entity_data.h"

namespace psy {

Caveat caveatOf(const EntityClass& known) {
    if (known.caveat.isEmpty()) {
        return {};
    }
    const QString unknown = Tr::tr("It cannot work here: the game has not made its variables public.");
    const QString usePiece = Tr::tr("Cannot work: use the piece");
    const QString useRule = Tr::tr("Cannot work: use a rule");
    const QString useJumpPad = Tr::tr("Use the piece Jump pad.");
    const QHash<QString, Caveat> caveats{
        {"line",
         {Tr::tr("It cannot work here: it follows a line that PsyEdit cannot make."),
          Tr::tr("Use a mover or a jump pad, or copy one from a level of the game."),
          Tr::tr("Cannot work: use a mover")}},
        {"door",
         {unknown, Tr::tr("Make any mesh a mover, or use the piece Pressure plate with door."),
          Tr::tr("Cannot work: use a mover")}},
        {"platform", {unknown, Tr::tr("Make any mesh a mover, or use the piece Moving platform."), usePiece}},
        {"plate", {unknown, Tr::tr("Use the piece Pressure plate with door, or a trigger with a rule."), usePiece}},
        {"breakable", {unknown, Tr::tr("Use a rule that removes a mesh."), useRule}},
        {"fog", {unknown, Tr::tr("Use a rule that sets the fog."), useRule}},
        {"thrust", {unknown, useJumpPad, Tr::tr("Cannot work: use a jump pad")}},
        {"dropped",
         {Tr::tr("It is unlikely to work: the game only drops these, and never places one."),
          Tr::tr("Use a mesh with a rule for when Raz takes it."), Tr::tr("Unlikely to work: use a rule")}},
        {"pooled",
         {Tr::tr("It is unlikely to work: the game only spawns these from a level's pool."),
          Tr::tr("Use the piece Enemy ambush, or an exploding or burly censor."),
          Tr::tr("Unlikely to work: use an ambush")}},
        {"portal",
         {Tr::tr("It is unlikely to work: it draws on a pool that a new level lacks."),
          Tr::tr("Use the piece Enemy ambush, or a rule that spawns enemies."),
          Tr::tr("Unlikely to work: use an ambush")}},
        {"oftenPooled",
         {Tr::tr("The game often spawns these from a pool."),
          Tr::tr("Exploding and burly censors are known to work in any level.")}},
        {"untried",
         {Tr::tr("It is thought to act when Raz enters its box."),
          Tr::tr("A ready-made piece is the safer choice, and can be playtested.")}},
        {"waterCheckpoint", {Tr::tr("It is thought to act when Raz enters its box, and is saved for the whole game.")}},
        {"figment",
         {Tr::tr("The game's figments come with a mesh, so a bare one may show nothing."),
          Tr::tr("The piece Collect them all makes pickups of your own.")}},
        {"campOnly", {Tr::tr("The game has these only in the camp.")}},
        {"cobweb", {Tr::tr("Raz needs the cobweb duster to clear it.")}},
        {"baggage", {Tr::tr("It needs a baggage tag of the same kind. Use each kind once.")}},
        {"comesBack",
         {Tr::tr("With Always appears, it is back each time that the level loads. Without, it may never show.")}},
        {"vault", {Tr::tr("Vaults with the same reel, the game's own included, vanish together once one is opened.")}},
        {"needsModel", {Tr::tr("It probably needs a model.")}},
        {"launcher", {Tr::tr("Its variables are not public, so it may do nothing."), useJumpPad}},
        {"water", {Tr::tr("Raz does not drown in it."), Tr::tr("Put the piece Kill volume under it.")}}};
    return caveats.value(known.caveat);
}

Caveat caveatOf(const Level& level, NodeId id) {
    const Node& node = level[id];
    const EntityClass* known = classOf(node);
    if (!known || node.linkedMesh != noNode || entityDataOf(level, id)) {
        return {};
    }
    Caveat caveat = caveatOf(*known);
    // Variables that we do not know were set by someone who does. They are no use without a line.
    const bool isSetUp = caveat.cannotWork() && known->caveat != "line" && !scriptOf(node)->editVars.isEmpty();
    return isSetUp ? Caveat() : caveat;
}

} // namespace psy
