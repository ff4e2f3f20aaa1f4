#include "core/base/tr.h"
#include "core/install/verify.h"

#include <QJsonArray>
#include <numeric>

namespace psy {
namespace {

qint64 totalOf(const GameReport& report, qint64 GameReport::PackRow::*count) {
    return std::transform_reduce(report.packs.begin(), report.packs.end(), qint64{0}, std::plus(), std::mem_fn(count));
}

std::vector<Answer> answersIn(const GameReport& report) {
    const Findings findings(report.evidence);
    return answersOf(findings, installConventions(findings));
}

QJsonObject answersJson(const std::vector<Answer>& answers) {
    QJsonObject byId;
    for (const Answer& answer : answers) {
        byId.insert(answer.id, QJsonObject{{"decided", answer.decided},
                                           {"value", answer.value},
                                           {"candidates", QJsonArray::fromStringList(answer.candidates)},
                                           {"evidence", answer.evidence}});
    }
    return byId;
}

void appendAnswers(QStringList& lines, const std::vector<Answer>& answers) {
    for (const Answer& answer : answers) {
        const QString candidates = answer.candidates.isEmpty() ? Tr::tr("none") : answer.candidates.join(", ");
        lines.append("  " + (answer.decided ? Tr::tr("%1: %2. %3").arg(answer.question, answer.value, answer.evidence)
                                            : Tr::tr("%1: undecided, using %2. Candidates: %3. %4")
                                                  .arg(answer.question, answer.value, candidates, answer.evidence)));
    }
}

QJsonArray findingsJson(const std::vector<GameReport::Finding>& findings) {
    QJsonArray list;
    for (const GameReport::Finding& finding : findings) {
        list.append(QJsonObject{
            {"pack", finding.pack}, {"item", finding.item}, {"offset", finding.offset}, {"reason", finding.reason}});
    }
    return list;
}

void appendFindings(QStringList& lines, const QString& heading, const std::vector<GameReport::Finding>& findings) {
    if (!findings.empty()) {
        lines.append({"", heading});
    }
    for (const GameReport::Finding& finding : findings) {
        lines.append("  " + Tr::tr("%1, %2, from offset %3: %4")
                                .arg(finding.pack, finding.item, QString::number(finding.offset), finding.reason));
    }
}

void appendPackRows(QStringList& lines, const GameReport& report) {
    lines.append({"", Tr::tr("Packs")});
    for (const GameReport::PackRow& row : report.packs) {
        QString line =
            "  " + row.name.leftJustified(12) +
            Tr::tr("textures %1, scenes %2, identical %3").arg(row.textures).arg(row.scenes).arg(row.identical);
        if (row.level.domains > 0) {
            line += "; " + Tr::tr("level: vertices %1, triangles %2, collision triangles %3, entities %4")
                               .arg(row.level.vertices)
                               .arg(row.level.triangles)
                               .arg(row.level.collisionTriangles)
                               .arg(row.level.entities);
        }
        lines.append(line);
    }
}

void appendFields(QStringList& lines, const QJsonObject& fields) {
    lines.append({"", Tr::tr("Usual values of the fields that are unknown or only likely")});
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        QStringList values;
        for (const auto& usual : field->toObject()["usual"].toArray()) {
            const QJsonObject entry = usual.toObject();
            values.append(QString("%1 (%2)").arg(entry["value"].toString()).arg(entry["count"].toInteger()));
        }
        const bool hasMore = field->toObject()["distinct"].toInteger() > values.size();
        lines.append("  " + field.key() + ": " + values.join("; ") + (hasMore ? "; …" : ""));
    }
}

} // namespace

bool GameReport::hasErrors() const {
    return !failures.empty() || Findings(evidence).noLeafLayoutFits;
}

QJsonObject GameReport::toJson() const {
    QJsonArray rows;
    for (const PackRow& row : packs) {
        rows.append(QJsonObject{{"name", row.name},
                                {"disc_release", row.isDiscRelease},
                                {"textures", row.textures},
                                {"scenes", row.scenes},
                                {"identical", row.identical},
                                {"level", row.level.toJson()}});
    }
    return {{"psyedit", PSYEDIT_VERSION},
            {"packs", rows},
            {"textures", totalOf(*this, &PackRow::textures)},
            {"scenes", totalOf(*this, &PackRow::scenes)},
            {"identical", totalOf(*this, &PackRow::identical)},
            {"failures", findingsJson(failures)},
            {"skipped", findingsJson(skipped)},
            {"counts", counts.toJson()},
            {"conventions", answersJson(answersIn(*this))},
            {"animations", QJsonObject{{"package_files", animations.packageFiles},
                                       {"jan", animations.files[0]},
                                       {"pba", animations.files[1]},
                                       {"eve", animations.files[2]},
                                       {"apf", animations.files[3]},
                                       {"identical", animations.identical},
                                       {"conventions", answersJson(animations.survey.answers())}}},
            {"fields", fields.toJson()}};
}

QString GameReport::toText() const {
    QStringList lines{Tr::tr("PsyEdit %1, verify-game").arg(PSYEDIT_VERSION),
                      Tr::tr("Packs %1, textures %2, scenes %3: identical %4, skipped %5. Failures: %6.")
                          .arg(packs.size())
                          .arg(totalOf(*this, &PackRow::textures))
                          .arg(totalOf(*this, &PackRow::scenes))
                          .arg(totalOf(*this, &PackRow::identical))
                          .arg(skipped.size())
                          .arg(failures.size()),
                      "", Tr::tr("Octree conventions")};
    appendAnswers(lines, answersIn(*this));
    const auto [jans, pbas, eves, apfs] = animations.files;
    lines.append({"", Tr::tr("Animations"),
                  "  " + Tr::tr("Files in the package %1. JAN %2, PBA %3, EVE %4, APF %5: identical %6.")
                             .arg(animations.packageFiles)
                             .arg(jans)
                             .arg(pbas)
                             .arg(eves)
                             .arg(apfs)
                             .arg(animations.identical)});
    appendAnswers(lines, animations.survey.answers());
    appendFindings(lines, Tr::tr("Failures"), failures);
    appendFindings(lines, Tr::tr("Skipped for their version"), skipped);
    appendPackRows(lines, *this);
    lines.append({"", Tr::tr("In all scenes")});
    SceneCounts::forEach([&](const char*, const QString& label, qint64 SceneCounts::*count) {
        lines.append("  " + label + ": " + QString::number(counts.*count));
    });
    appendFields(lines, fields.toJson());
    return lines.join('\n');
}

} // namespace psy
