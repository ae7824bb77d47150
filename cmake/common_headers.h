// Precompiled, since reading these again for each file would take two fifths of a build.
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <ranges>
#include <span>
#include <vector>

#ifdef QT_CORE_LIB
#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#endif
#ifdef QT_WIDGETS_LIB
#include <QBoxLayout>
#include <QWidget>
#endif
#ifdef QT_TESTLIB_LIB
#include <QTest>
#endif
