#include "editor/tools/arithmetic.h"

#include "core/author/typed_number.h"
#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>
#include <cmath>
#include <numbers>

namespace psy {
namespace {

class ArithmeticParser {
public:
    explicit ArithmeticParser(const QString& text)
        : m_typed(text), m_text(withoutGrouping(text.simplified().toLower()).replace(u'×', '*').remove(u'°')) {}

    double whole() {
        constexpr int longest = 200;
        const double value = m_text.size() <= longest ? sum() : 0;
        if (m_at < m_text.size()) {
            refuse();
        }
        if (!(std::abs(value) <= 1e9)) {
            throw Error(Tr::tr("'%1' is too large, or divides by zero.").arg(m_typed));
        }
        return value;
    }

private:
    [[noreturn]] void refuse() const {
        throw Error(Tr::tr("'%1' is not a number or a sum such as 2*(3+1.5).").arg(m_typed));
    }

    bool take(QLatin1StringView symbol) {
        m_at += m_text.mid(m_at, 1) == " " ? 1 : 0;
        const bool found = QStringView(m_text).sliced(m_at).startsWith(symbol);
        m_at += found ? symbol.size() : 0;
        return found;
    }
    bool take(const char* symbol) { return take(QLatin1StringView(symbol)); }

    double sum() {
        double value = product();
        for (bool adds = false; (adds = take("+")) || take("-");) {
            value += adds ? product() : -product();
        }
        return value;
    }

    double product() {
        double value = signedPower();
        for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
            value = multiplies ? value * signedPower() : value / signedPower();
        }
        return value;
    }

    double signedPower() {
        if (const bool negates = take("-"); negates || take("+")) {
            return negates ? -signedPower() : signedPower();
        }
        const double base = atom();
        return take("^") ? std::pow(base, signedPower()) : base;
    }

    double atom() {
        static const QRegularExpression number(R"(\G(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?)");
        if (take("(")) {
            const double value = sum();
            if (!take(")")) {
                refuse();
            }
            return value;
        }
        if (take("pi")) {
            return std::numbers::pi;
        }
        const QString digits = number.match(m_text, m_at).captured();
        if (digits.isEmpty()) {
            refuse();
        }
        m_at += digits.size();
        return withDecimalPoint(digits).toDouble();
    }

    QString m_typed;
    QString m_text;
    qsizetype m_at = 0;
};

} // namespace

double evaluateArithmetic(const QString& text) {
    return ArithmeticParser(text).whole();
}

QString formatNumber(double value, int decimals) {
    static const QRegularExpression idleZeros(R"(\.0*$|(?<=\.\d)0+$|(?<=\.\d\d)0+$|(?<=\.\d\d\d)0+$)");
    QString text = QString::number(value, 'f', decimals).remove(idleZeros);
    return text == "-0" ? QStringLiteral("0") : text.replace('.', QLocale().decimalPoint() == "," ? ',' : '.');
}

} // namespace psy
