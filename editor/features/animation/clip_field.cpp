#include "editor/features/animation/clip_field.h"

#include "editor/features/animation/clip_library.h"
#include "editor/features/animation/posed_rigs.h"

namespace psy {

ClipField::ClipField(Document& document, QWidget* parent)
    : ChoiceBox([this] { return paths(); }, parent), m_document(document) {
    setObjectName("clipField");
    connect(&document.state<ClipLibrary>(), &ClipLibrary::listed, this, &ChoiceBox::refill);
    connect(&document.state<ClipLibrary>(), &ClipLibrary::changed, this, &ChoiceBox::refill);
    connect(&document.state<PosedRigs>(), &PosedRigs::modelsChanged, this, &ChoiceBox::refill);
}

void ClipField::setNode(NodeId id) {
    if (std::exchange(m_node, id) != id) {
        paths(); // Begins the search, which is then likely to be over before the list is opened.
        refill();
    }
}

QStringList ClipField::paths() {
    QStringList found;
    if (const auto model = m_document.state<PosedRigs>().modelOf(m_node); !model && m_node != noNode) {
        for (const OwnClip& own : ownClips(m_document.committed()).list) {
            found.append(own.path);
        }
    } else if (const auto fitting = m_document.state<ClipLibrary>().fitting(model)) {
        for (const ListedClip& clip : fitting->clips) {
            found.append(clip.path);
        }
    }
    return found;
}

} // namespace psy
