#pragma once

/// The parts of installAuthoring.
namespace psy {

class EntityCatalogue;

class Workspace;

/// The Place panel, its tool, and drops of what it lists and of the game's models.
void installPalette(Workspace& workspace, EntityCatalogue& catalogue);
void installShapeProperties(Workspace& workspace);
/// The inspector's Entity section: what to know of the class, its box, and the variables whose meaning is known.
void installEntitySection(Workspace& workspace);
void installVariablesEditor(Workspace& workspace, const EntityCatalogue& catalogue);

} // namespace psy
