#pragma once

#include <QCoreApplication>

namespace psy {

/// The one translation context. Every string that a user sees goes through Tr::tr.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(psy::Tr)
};

} // namespace psy
