#include "core/author/typed_number.h"

#include "core/base/error.h"

#include <QLocale>
#include <QRegularExpression>

namespace psy {

QString withoutGrouping(QString typed) {
    static const QRegularExpression groupSpace(R"((?<=\d)\p{Zs}(?=\d{3}(?!\d)))");
    return typed.remove(groupSpace).replace(u'−', '-');
}

QString withDecimalPoint(QString digits) {
    static const QRegularExpression likeThousands(R"(^[-+]?[1-9]\d{0,2},\d{3}$)");
    if (digits.count(',') + digits.count('.') > 1 ||
        (digits.contains(likeThousands) && QLocale().decimalPoint() != ",")) {
        throw Error(Tr::tr("The comma in '%1' could mark decimals or thousands. Use a point for decimals, and "
                           "nothing for thousands.")
                        .arg(digits));
    }
    return digits.replace(',', '.');
}

} // namespace psy
