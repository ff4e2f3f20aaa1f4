#include "core/install/jan_survey.h"

#include "core/animation/clip.h"
#include "core/animation/serializer.h"
#include "core/base/error.h"
#include "core/install/remembered.h"

#include <cstring>
#include <mutex>

namespace psy {
namespace {

using KindOrder = std::array<u8, 3>;

/// Such as "TRS", for translation, rotation and scale.
QString orderName(const KindOrder& order) {
    return QString("TRS"[order[0]]) + "TRS"[order[1]] + "TRS"[order[2]];
}

/// The default comes first.
std::vector<KindOrder> everyKindOrder() {
    std::vector<KindOrder> orders;
    KindOrder order = JanConventions().channelOrder;
    do {
        orders.push_back(order);
    } while (std::ranges::next_permutation(order).found);
    return orders;
}

QString headerName(const FileTag& tag, u32 flags, u8 mode) {
    return QString("%1 %2 %3").arg(QLatin1StringView(tag.data(), 4)).arg(flags).arg(mode);
}

constexpr std::array lengthNames{"last-frame", "last-frame+1"};
const QString withConstants = " with constants", withoutConstants = " without constants";

QString rotationName(u16 type) {
    return QString("type %1").arg(type);
}

} // namespace

void JanSurvey::Poll::vote(const QStringList& fitting) {
    ++voters;
    for (const QString& candidate : fitting) {
        ++votes[candidate];
    }
}

QStringList JanSurvey::Poll::candidates() const {
    QStringList left;
    for (const auto& [candidate, count] : votes) {
        if (count * 10 >= voters * 9) {
            left.append(candidate);
        }
    }
    return left;
}

void JanSurvey::add(const Jan& jan) {
    const JanHeader& header = jan.header;
    if (header.version != JanHeader::newVersion) { // It is the only one that we write.
        return;
    }
    std::array<u32, 3> all{}, keyed{};
    std::array<bool, 4> hasType{};
    std::vector<KindOrder> orders = everyKindOrder();
    forEachDepthFirst(jan.root, [&](const JanTrack& track) {
        for (const JanChannel& channel : track.channels) {
            ++all[kindOf(channel)];
            keyed[kindOf(channel)] += channel.keyCount > 0;
            hasType[channel.type] = true;
        }
        std::erase_if(orders, [&](const KindOrder& order) {
            return !std::ranges::is_sorted(track.channels, {}, [&](const JanChannel& channel) {
                return std::ranges::find(order, kindOf(channel));
            });
        });
    });
    QStringList totals, orderNames;
    for (const KindOrder& order : everyKindOrder()) {
        for (const auto& [counts, suffix] : {std::pair(all, withConstants), std::pair(keyed, withoutConstants)}) {
            if (header.totals == std::array{counts[order[0]], counts[order[1]], counts[order[2]]}) {
                totals.append(orderName(order) + suffix);
            }
        }
    }
    m_totals.vote(totals);
    std::ranges::transform(orders, std::back_inserter(orderNames), orderName);
    m_channelOrder.vote(orderNames);
    // A clip whose keys end long before it does says nothing.
    if (const u32 last = lastKeyFrame(jan); last > 0 && header.length <= last + 1) {
        m_length.vote(header.length < last ? QStringList() : QStringList(lengthNames[header.length - last]));
    }
    // Either type that the game's files use is known to load, and the packed one is the smaller.
    if (hasType[JanChannel::Rotation] || hasType[JanChannel::PackedRotation]) {
        m_rotation.vote(
            {rotationName(hasType[JanChannel::PackedRotation] ? JanChannel::PackedRotation : JanChannel::Rotation)});
    }
    if (!header.hasRootMotion()) {
        m_plainHeader.vote({headerName(header.tag, header.flags, header.mode)});
    }
}

void JanSurvey::add(const JanSurvey& other) {
    for (Poll JanSurvey::*poll : {&JanSurvey::m_totals, &JanSurvey::m_length, &JanSurvey::m_rotation,
                                  &JanSurvey::m_plainHeader, &JanSurvey::m_channelOrder}) {
        (this->*poll).voters += (other.*poll).voters;
        for (const auto& [candidate, count] : (other.*poll).votes) {
            (this->*poll).votes[candidate] += count;
        }
    }
}

JanConventions JanSurvey::conventions() const {
    JanConventions learned;
    learned.lengthPastLastFrame = m_length.candidates().contains(lengthNames[1]);
    if (m_rotation.candidates().contains(rotationName(JanChannel::Rotation))) {
        learned.rotationType = JanChannel::Rotation;
    }
    // Any header that the game's own clips have will load, so the most usual needs no large majority.
    if (const auto& votes = m_plainHeader.votes; !votes.empty()) {
        const QStringList parts =
            std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first.split(' ');
        std::ranges::copy(parts[0].toLatin1(), learned.tag.begin());
        learned.flags = parts[1].toUShort();
        learned.mode = static_cast<u8>(parts[2].toUShort());
    }
    const QStringList allowed = m_channelOrder.candidates();
    const std::vector<KindOrder> orders = everyKindOrder();
    const auto first =
        std::ranges::find_if(orders, [&](const auto& order) { return allowed.contains(orderName(order)); });
    learned.channelOrder = first == orders.end() ? learned.channelOrder : *first;
    return learned;
}

std::vector<Answer> JanSurvey::answers() const {
    const auto answer = [](const char* id, const QString& question, const Poll& poll, const QString& used) {
        const QStringList candidates = poll.candidates();
        const auto votes = poll.votes.find(used);
        return Answer{id,
                      question,
                      candidates == QStringList(used),
                      used,
                      candidates,
                      Tr::tr("It fits %1 of the %2 animations that can tell.")
                          .arg(votes == poll.votes.end() ? 0 : votes->second)
                          .arg(poll.voters)};
    };
    const JanConventions used = conventions();
    const QStringList totals = m_totals.candidates();
    const QString usualTotals = orderName(JanConventions().channelOrder) + withConstants;
    std::vector<Answer> all{
        answer("totals", Tr::tr("What the totals count"), m_totals,
               totals.contains(usualTotals) ? usualTotals : totals.value(0, usualTotals)),
        answer("length", Tr::tr("Length"), m_length, lengthNames[used.lengthPastLastFrame]),
        answer("rotation", Tr::tr("Rotation keys"), m_rotation, rotationName(used.rotationType)),
        answer("plain_header", Tr::tr("Tag, flags and mode of a clip that stays in place"), m_plainHeader,
               headerName(used.tag, used.flags, used.mode)),
        answer("channel_order", Tr::tr("Order of a track's channels"), m_channelOrder, orderName(used.channelOrder))};
    // For these two, whatever the game's files use is known to load.
    for (const auto& [index, poll] : {std::pair(2, &m_rotation), std::pair(3, &m_plainHeader)}) {
        all[index].decided = poll->voters > 0;
        all[index].candidates.clear();
        for (const auto& [candidate, count] : poll->votes) {
            all[index].candidates.append(candidate);
        }
    }
    return all;
}

JanConventions janConventions(const Game* game, const Progress& progress) {
    const Package* package = game ? game->package() : nullptr;
    if (!package) {
        return {};
    }
    const QByteArray answer = rememberedAnswer(*game, "animations", {package->path()}, [&] {
        JanSurvey survey;
        std::mutex adding;
        parallelFor(
            package->files().size(),
            [&](std::size_t index) {
                const FilePart& file = package->files()[index];
                JanSurvey one;
                try {
                    if (animationFormatOf(file.innerPath) == AnimationFormat::Jan) {
                        one.add(readJan(file.read(maxAnimationBytes)));
                    }
                } catch (const Error&) { // verify-game reports it.
                    return;
                }
                const std::lock_guard lock(adding);
                survey.add(one);
            },
            progress);
        const JanConventions learned = survey.conventions();
        return QByteArray(reinterpret_cast<const char*>(&learned), sizeof(learned));
    });
    static_assert(std::has_unique_object_representations_v<JanConventions>);
    JanConventions learned;
    std::memcpy(static_cast<void*>(&learned), answer.data(), std::min<std::size_t>(answer.size(), sizeof(learned)));
    return learned;
}

} // namespace psy
